from django.utils.translation import gettext_lazy as _

from metagame.rulebook.chapters import Rule, chapter

chapter(
    "influence",
    _("Influence"),
    80,
    Rule(
        "I1",
        _("Influence cards"),
        _(
            "Influence cards, also called political weight, are one asset. They can be given, swapped and sold. "
            "Masters grant them for status, titles and deeds, and move them for a theft that they have accepted."
        ),
    ),
    Rule(
        "I2",
        _("Influence for objects"),
        _(
            "On each day whose number divides by %(land_days)s, a region's head personally gets influence for "
            "each object in its slots: %(influence_small_enterprise)s for a small enterprise, "
            "%(influence_university)s for a university and %(influence_large_enterprise)s for a large "
            "enterprise. An object built during play counts once it has stood a whole tact†. A country with one "
            "region is headed by that region's head."
        ),
    ),
    Rule(
        "I3",
        _("Influence for GDP"),
        _(
            "Each tact a region's head personally gets influence for GDP against the forecast. The band, in "
            "percent of the forecast, is %(gdp_band)s; a die is rolled once a tact for all regions†.\n\n"
            "- Under the forecast by more than the band: %(influence_gdp_far_below)s\n"
            "- Under it, within the band: %(influence_gdp_below)s\n"
            "- At or over it, within the band: %(influence_gdp_met)s\n"
            "- Over it by more than the band: %(influence_gdp_far_above)s\n\n"
            "A region whose forecast is 0 earns nothing†."
        ),
    ),
    Rule(
        "I4",
        _("Influence for the press"),
        _(
            "The press as a whole gets at most %(press_cap)s a day. A rating point earned that day claims "
            "%(point_claim)s†, or %(video_claim)s† for a video. Claims above the cap share it in proportion, by "
            "largest remainder†."
        ),
    ),
    Rule(
        "I5",
        _("Influence for myths"),
        _(
            "At a tact's close each of the top myths (M13) brings its author %(myth_award)s†, privately, once for "
            "that myth†. This is apart from the press's cap†."
        ),
    ),
)
