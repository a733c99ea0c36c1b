from django.db.models import Max

from economy.land.models import Region, Slot

MOST_SLOTS = 1000


def free_slot(region: Region) -> Slot | None:
    return region.slots.filter(occupant=None).order_by("number").first()


def set_slot_count(region: Region, count: int) -> bool:
    """False, with nothing changed, if objects stand in more slots than that."""
    surplus = region.slots.count() - count
    if surplus > 0:
        spare = list(region.slots.filter(occupant=None).order_by("-number").values_list("pk", flat=True)[:surplus])
        if len(spare) < surplus:
            return False
        Slot.objects.filter(pk__in=spare).delete()
    else:
        last = region.slots.aggregate(last=Max("number", default=0))["last"]
        Slot.objects.bulk_create(
            Slot(game_id=region.game_id, region=region, number=last + n + 1) for n in range(-surplus)
        )
    return True
