from django.utils.translation import gettext_lazy as _

from metagame.clock.close import Close, step
from metagame.games.settings import settings
from metagame.phrases import Text, phrase


def setting_in_words(text: Text) -> Text:
    setting = settings[text["setting"]]
    return {"setting": setting.label, "value": setting.show(text["value"]), "rule": setting.rule}


SETTING_CHANGED = phrase(
    "metagame.setting_changed",
    _("The masters have changed rule %(rule)s. %(setting)s: %(value)s."),
    setting_in_words,
)
DAY_CLOSED = phrase("metagame.day_closed", _("Day %(day)s is closed. Read the statement."))


# Last in its phase: the tact that is ending is played out under its own settings.
@step("society", order=99)
def apply_new_settings(close: Close) -> None:
    game = close.game
    for name, value in game.next_settings.items():
        told = SETTING_CHANGED(setting=name, value=value)
        close.tell(None, told, "G18")
        close.notify_everyone(told, f"{game.url('rulebook')}#{settings[name].rule}")
    game.settings |= game.next_settings
    game.next_settings = {}


@step("statements", daily=True, order=99)
def announce_statements(close: Close) -> None:
    close.notify_everyone(DAY_CLOSED(day=close.day), close.game.url("statement", close.day))
