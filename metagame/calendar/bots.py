from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from metagame.games.viewer import Viewer
from metagame.rehearsal.play import Play, bot


def hold_sitting(play: Play, host: Viewer, kind: str, title: str) -> None:
    # A rehearsal takes no wall time, so what bots plan is still to come when it ends.
    noon = timezone.now().astimezone(play.game.zone).replace(hour=12, minute=0, second=0, microsecond=0)
    starts_at = (noon + timedelta(days=play.random.randint(1, 2), hours=play.random.randint(0, 8))).isoformat()
    place = play.random.choice([_("The big hall"), _("The library"), _("The winter garden")])
    if done := play.do(host, "metagame.plan_sitting", kind=kind, title=title, starts_at=starts_at, place=place):
        for guest in play.players(2):
            play.do(host, "metagame.invite_to_sitting", sitting=done.id, character=guest.character)
            if play.chance(60):
                play.do(guest, "metagame.answer_sitting", sitting=done.id, going=True)


@bot(order=85)
def plan_sittings(play: Play) -> None:
    plans = [
        ("summit", _("Talks on energy prices")),
        ("lecture", _("What a chip is worth")),
        ("meeting", _("Governors compare their taxes")),
    ]
    if play.game.day != play.game.tact_first_day:
        for host in play.players(1):
            hold_sitting(play, host, *plans[play.game.tact % len(plans)])
