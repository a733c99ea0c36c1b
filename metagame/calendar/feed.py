"""A person's calendar in the iCalendar format."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from metagame.calendar import queries
from metagame.calendar.kinds import sitting_kinds
from metagame.games.viewer import Viewer


def feed(viewer: Viewer, absolute: Callable[[str], str]) -> bytes:
    """Every sitting that they know of and have not declined, and the running day's deadline."""
    game = viewer.game
    calendar = Calendar()
    calendar.add("prodid", "-//Metagame//Calendar//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", game.name)
    calendar.add("x-published-ttl", "PT15M")
    for sitting in queries.with_answers(viewer):
        if sitting.going is not False:  # type: ignore[attr-defined]
            entry = event(sitting.uid, sitting.title, sitting.starts_at, sitting.ends_at, sitting.changed_at)
            entry.add("location", plain(sitting.place))
            entry.add("description", plain(f"{sitting_kinds[sitting.kind].label}\n{sitting.text}"))
            entry.add("url", absolute(game.url("sitting", sitting.uid)))
            entry.add("sequence", sitting.revision)
            entry.add("status", "CANCELLED" if sitting.cancelled else "CONFIRMED")
            calendar.add_component(entry)
    if deadline := game.closes_at:
        title = _("Day %(day)s closes") % {"day": game.day}
        ends = deadline + timedelta(minutes=1)
        calendar.add_component(event(f"{game.uid}-day-{game.day}", title, deadline, ends, timezone.now()))
    return bytes(calendar.to_ical())


def plain(text: str) -> str:
    """The format has no way to write control characters, and a strict program rejects a feed with one."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", " ", text).strip()


def event(uid: str, title: str, starts: datetime, ends: datetime, changed: datetime) -> Event:
    entry = Event()
    entry.add("uid", f"{uid}@metagame")
    entry.add("summary", plain(title))
    # In UTC, which is the same moment in every program whatever its table of time zones.
    for name, moment in {"dtstart": starts, "dtend": ends, "dtstamp": changed}.items():
        entry.add(name, moment.astimezone(UTC))
    return entry
