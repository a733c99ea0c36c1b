from datetime import timedelta

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from metagame.clock import rules
from metagame.games.models import Game
from metagame.games.settings import Setting, settings, whole_setting
from metagame.workbook import cells

LONGEST_DAY = 7 * 24 * 60


def read_day_length(text: str) -> int:
    minutes = cells.duration(text)
    if not 1 <= minutes <= LONGEST_DAY:
        raise cells.BadCell(gettext("A day lasts from one minute to seven days."))
    return minutes


def show_minutes(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [gettext("%(n)s h") % {"n": hours}] if hours else []
    if rest or not hours:
        parts.append(gettext("%(n)s min") % {"n": rest})
    return " ".join(parts)


def show_yes_no(value: bool) -> str:
    return gettext("yes") if value else gettext("no")


DAY_LENGTH = settings.add(
    Setting(
        "day_length",
        24 * 60,
        "G7",
        _("Length of a day"),
        read_day_length,
        show_minutes,
        hint=_("Such as 24 h or 20 min."),
    )
)
TACT_DAYS = whole_setting("tact_days", 2, "G7", _("Days in a tact"), low=1, high=30)
LAST_DAY = whole_setting("last_day", 0, "G7", _("Planned last day"), high=1000, hint=_("0 for none."))
SHORTEST_TERM = whole_setting("shortest_term", 10, "G7", _("Shortest term, in real minutes"), high=1000)
WARNING_HOURS = whole_setting(
    "warning_hours", 6, "G7", _("Hours before a close at which the countdown turns amber"), high=24
)
CLOSE_WAITS = settings.add(
    Setting("close_waits", False, "G11", _("A close waits for a master"), cells.yes_no, show_yes_no, _("Yes or no."))
)
CLOSE_WAIT_MINUTES = whole_setting("close_wait_minutes", 60, "G11", _("Minutes that a close waits"), high=1440)


def day_length(game: Game) -> timedelta:
    return timedelta(minutes=DAY_LENGTH.of(game))


def term(game: Game, hours: int) -> timedelta:
    return rules.scaled_term(hours, day_length(game), timedelta(minutes=SHORTEST_TERM.of(game)))


def day_ends_tact(game: Game) -> bool:
    return rules.ends_tact(game.day, game.tact_first_day, TACT_DAYS.of(game))
