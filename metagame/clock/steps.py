from django.utils.translation import gettext_lazy as _

from metagame.clock.close import Close, step
from metagame.games.settings import settings
from metagame.phrases import phrase

SETTINGS_CHANGED = phrase("metagame.settings_changed", _("The masters have changed the numbers of rule %(rule)s."))
DAY_CLOSED = phrase("metagame.day_closed", _("Day %(day)s is closed. Read the statement."))


# Last in its phase: the tact that is ending is played out under its own settings.
@step("society", order=99)
def apply_new_settings(close: Close) -> None:
    game = close.game
    for rule in dict.fromkeys(settings[name].rule for name in game.next_settings):
        close.tell(None, SETTINGS_CHANGED(rule=rule), "G18")
        close.notify_everyone(SETTINGS_CHANGED(rule=rule), f"{game.url('rulebook')}#{rule}")
    game.settings |= game.next_settings
    game.next_settings = {}


@step("statements", daily=True, order=99)
def announce_statements(close: Close) -> None:
    close.notify_everyone(DAY_CLOSED(day=close.day), close.game.url("statement", close.day))
