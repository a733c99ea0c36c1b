"""An enterprise's tact, worked out the same way for the close and for its owner's page."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from economy.enterprises import rules
from economy.enterprises.models import ProductionLine
from economy.enterprises.settings import EDUCATION_GAIN, EDUCATION_SAVING, LOWEST_FACTOR
from economy.land.extensions import education
from economy.land.models import Modifier, Region
from economy.land.rules import population_modifier
from metagame.games.models import Game
from metagame.phrases import Text, phrase

FORMULA = phrase(
    "economy.earnings",
    _(
        "%(name)s: revenue %(revenue)s − costs %(costs)s. Revenue = output %(output)s × %(revenue_percent)s%%, "
        "costs = %(base_costs)s × %(costs_percent)s%%, with education %(education)s and modifiers of "
        "%(revenue_modifiers)s%% on revenue and %(cost_modifiers)s%% on costs"
    ),
)


def climates(game: Game, regions: Iterable[Region]) -> dict[int, rules.Climate]:
    on_revenue: Counter[int] = Counter()
    on_costs: Counter[int] = Counter()
    for region_id, revenue, costs in Modifier.objects.filter(game=game).values_list("region", "revenue", "costs"):
        on_revenue[region_id] += revenue
        on_costs[region_id] += costs
    educated = education(game)
    return {
        region.pk: rules.climate(
            educated.get(region.pk, 0),
            on_revenue[region.pk] + population_modifier(region.population, region.first_population),
            on_costs[region.pk],
            gain=EDUCATION_GAIN.of(game),
            saving=EDUCATION_SAVING.of(game),
            lowest=LOWEST_FACTOR.of(game),
        )
        for region in regions
    }


def earnings_of(lines: list[ProductionLine], climate: rules.Climate) -> rules.Earnings:
    return rules.Earnings(sum(line.output for line in lines), sum(line.costs for line in lines), climate)


def formula(name: str, earnings: rules.Earnings) -> Text:
    return FORMULA(
        name=name,
        revenue=earnings.revenue,
        costs=earnings.costs,
        output=earnings.output,
        base_costs=earnings.base_costs,
        **vars(earnings.climate),
    )
