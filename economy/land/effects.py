"""Effects that something else carries, such as a myth: each can be started, stopped and started again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from economy.land.models import Modifier, Region
from metagame.games.change import Change
from metagame.phrases import VERBATIM, Text, phrase
from metagame.registry import Registry

Terms = dict[str, Any]
"""Stored as JSON by whatever carries the effect. `start` and `stop` may keep notes in it."""

MODIFIES = phrase("economy.modifies", _("%(place)s: revenue %(revenue)s%%, costs %(costs)s%% (%(cause)s)"))
EVERYWHERE = phrase("economy.everywhere", _("Every region"))


@dataclass(frozen=True)
class EffectKind:
    name: str
    describe: Callable[[Terms], Text]
    start: Callable[[Change, Terms], None]
    stop: Callable[[Change, Terms], None]


effect_kinds: Registry[EffectKind] = Registry()


def modifier_terms(region: Region | None, revenue: int, costs: int, cause: str) -> Terms:
    place = {"region": region.uid, "name": region.name} if region else {}
    return {**place, "revenue": revenue, "costs": costs, "cause": cause}


def describe_modifier(terms: Terms) -> Text:
    figures = {name: f"{terms[name]:+}".replace("-", "\N{MINUS SIGN}") for name in ("revenue", "costs")}
    return MODIFIES(place=terms.get("name") or EVERYWHERE(), cause=terms["cause"], **figures)


def start_modifier(change: Change, terms: Terms) -> None:
    regions = Region.objects.filter(game=change.game).order_by("pk")
    cause = VERBATIM(text=terms["cause"])
    made = Modifier.objects.bulk_create(
        Modifier(game=change.game, region=region, revenue=terms["revenue"], costs=terms["costs"], cause=cause)
        for region in (regions.filter(uid=terms["region"]) if "region" in terms else regions)
    )
    terms["modifiers"] = [modifier.uid for modifier in made]
    change.touch_public("land")


def stop_modifier(change: Change, terms: Terms) -> None:
    Modifier.objects.filter(uid__in=terms.pop("modifiers")).delete()
    change.touch_public("land")


MODIFIER = effect_kinds.add(EffectKind("economy.modifier", describe_modifier, start_modifier, stop_modifier))
