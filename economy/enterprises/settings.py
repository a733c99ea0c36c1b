from django.utils.translation import gettext_lazy as _

from metagame.games.settings import percent_setting, whole_setting

LARGE_LINES = whole_setting("large_enterprise_lines", 5, "E7", _("Most lines of a large enterprise"), low=1, high=100)
EDUCATION_GAIN = percent_setting("education_gain", 3, "E8", _("Percent on revenue for each point of education"))
EDUCATION_SAVING = percent_setting("education_saving", 1, "E8", _("Percent off costs for each point of education"))
LOWEST_FACTOR = percent_setting("lowest_factor", 10, "E8", _("Lowest factor of revenue or costs, in percent"))
SMALL_INFLUENCE = whole_setting("influence_small_enterprise", 1, "I2", _("Influence for a small enterprise"))
LARGE_INFLUENCE = whole_setting("influence_large_enterprise", 3, "I2", _("Influence for a large enterprise"))
