import re

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from influence.awards.rules import Outcome
from metagame.games.settings import Setting, settings, whole_setting
from metagame.workbook import cells


def read_band(text: str) -> str:
    if die := re.fullmatch(r"1?[dдк]\s*([1-9]\d?|100)", text.strip().lower()):
        return f"d{die[1]}"
    try:
        return str(cells.percent(text))
    except cells.BadCell as error:
        message = gettext("“%(text)s” is neither a die, such as d10, nor a whole percentage, such as 10.")
        raise cells.BadCell(message % {"text": text[:40]}) from error


LAND_DAYS = whole_setting("land_days", 3, "I2", _("Days between awards for objects"), low=1, high=100)
GDP_BAND = settings.add(
    Setting(
        "gdp_band",
        "d10",
        "I3",
        _("The band around the forecast"),
        read_band,
        hint=_("A die such as d10, or a percentage."),
    )
)
GDP_INFLUENCE = {
    Outcome.FAR_BELOW: whole_setting("influence_gdp_far_below", 0, "I3", _("Influence for GDP below the band")),
    Outcome.BELOW: whole_setting("influence_gdp_below", 10, "I3", _("Influence for GDP a little under the forecast")),
    Outcome.MET: whole_setting("influence_gdp_met", 20, "I3", _("Influence for GDP that meets the forecast")),
    Outcome.FAR_ABOVE: whole_setting("influence_gdp_far_above", 30, "I3", _("Influence for GDP above the band")),
}
