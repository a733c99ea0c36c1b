from django.utils.translation import gettext_lazy as _

from metagame.games.settings import whole_setting
from universities.campus.models import TOP_LEVEL

STARTING_LEVEL = whole_setting("starting_level", 2, "U2", _("A university's level at the start"), low=1, high=TOP_LEVEL)
LEVEL_UPKEEP = {
    1: whole_setting("upkeep_level_1", 100, "U9", _("Upkeep at level 1")),
    2: whole_setting("upkeep_level_2", 200, "U9", _("Upkeep at level 2")),
    3: whole_setting("upkeep_level_3", 400, "U9", _("Upkeep at level 3")),
    4: whole_setting("upkeep_level_4", 800, "U9", _("Upkeep at level 4")),
}
COURSE_UPKEEP = whole_setting("upkeep_course", 20, "U9", _("Upkeep of a course"))
BEST_GAINS = whole_setting("rating_best_gains", 3, "U12", _("Influence that the best university gains"))
WORST_LOSES = whole_setting("rating_worst_loses", 2, "U12", _("Influence that the worst university loses"))
LAST_PLACES = whole_setting("last_places", 2, "U13", _("Last places running that cost a level"), low=1, high=100)
MOST_EDUCATION = whole_setting("most_education", 10, "U16", _("Highest education of a region"), high=100)
UNIVERSITY_INFLUENCE = whole_setting("influence_university", 2, "I2", _("Influence for a university"))
