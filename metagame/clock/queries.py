from dataclasses import dataclass

from metagame.clock.actions import failure_shown, require_started
from metagame.clock.close import Award, preview
from metagame.games.viewer import Viewer
from metagame.people.models import Holder
from metagame.statements.models import Line


@dataclass(frozen=True)
class AwardTo:
    holder: Holder
    award: Award


@dataclass(frozen=True)
class ComingClose:
    day: int
    ends_tact: bool
    alarms: list[Line]
    awards: list[AwardTo]
    lines: list[Line]
    holders: dict[int, Holder]


def coming_close(viewer: Viewer) -> ComingClose:
    """For masters only. Raises `Refused` if the close would fail."""
    assert viewer.is_master
    require_started(viewer.game)
    with failure_shown():
        close = preview(viewer.game.pk)
    holders = dict(sorted(close.holders.items(), key=lambda pair: pair[1].folded))
    for line in close.lines:
        line.holder = holders[line.holder_id] if line.holder_id else None
    return ComingClose(
        close.day,
        close.ends_tact,
        [line for line in close.lines if line.alarm],
        [AwardTo(holders[award.holder_id], award) for award in close.awards],
        close.lines,
        holders,
    )
