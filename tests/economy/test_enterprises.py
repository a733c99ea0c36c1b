import pytest

from economy.enterprises import rules
from economy.ledger.assets import GOODS, code
from economy.models import Country, Enterprise, Modifier, Product
from tests.economy.lab import errors, play, refused

pytestmark = pytest.mark.django_db

MILL = "Mill,Cat,North,small,,1,1000,600"
TAXED = {"countries": ["Land,Pam,10,0"], "regions": ["North,Land,Nick,5,5,,,0", "South,Land,Sue,5,50,,,0"]}


def school(level):
    return [f"Alpha,North,Rita,{level},9000,"]


def modify(lab, region="North", **percentages):
    return lab.rule("economy.add_modifier", region=lab.region(region), **percentages)


def goods(lab, name):
    return lab.balance(name, code(GOODS, lab.get(Product, "Timber")))


@pytest.mark.rule("E7")
def test_a_small_enterprise_has_one_line_and_a_large_one_up_to_five():
    assert errors(enterprises=["A,Cat,North,small,,2,1,1", "B,Cat,North,large,,6,1,1", "C,Cat,North,large,,5,1,1"]) == [
        ("enterprises", 2, "lines", "A small enterprise has one line (E7)."),
        ("enterprises", 3, "lines", "A large enterprise has no more lines than 5 (E7)."),
    ]


@pytest.mark.rule("E7")
def test_the_most_lines_is_a_setting():
    game = ["name,Lab", "large_enterprise_lines,6"]
    assert errors(game=game, enterprises=["B,Cat,North,large,,6,1,1"]) == []


@pytest.mark.rule("E7", "E8")
def test_the_bank_pays_the_profit_of_every_line_once_a_tact():
    lab = play(enterprises=["Works,Cat,North,large,,3,1000,600"])
    lab.close()
    assert lab.balance("Cat") == 0
    lab.close()
    assert lab.balance("Cat") == 1200
    lab.tact()
    assert lab.balance("Cat") == 2400


@pytest.mark.rule("E8", "U16", "G14")
def test_education_and_summed_modifiers_apply_to_the_summed_lines_and_round_down():
    lab = play(
        enterprises=["Works,Cat,North,large,,3,333,111", "Far,Ivy,South,small,,1,100,50"], universities=school(2)
    )
    modify(lab, revenue=10, costs=7)
    modify(lab, revenue=-3, costs=-2)
    lab.tact()
    # 999 × 113% = 1128.87, and 333 × 103% = 342.99.
    assert lab.balances("Cat", "Ivy") == [786, 50]
    assert lab.lines("Cat", 2, "E8") == [
        (
            786,
            "Works: revenue 1,128 − costs 342. Revenue = output 999 × 113%, costs = 333 × 103%, "
            "with education 2 and modifiers of 7% on revenue and 5% on costs",
        )
    ]


@pytest.mark.rule("E8")
def test_neither_factor_goes_below_ten():
    lab = play(enterprises=[MILL])
    modify(lab, revenue=-95, costs=-100)
    lab.tact()
    assert lab.balance("Cat") == 100 - 60


@pytest.mark.rule("E8")
@pytest.mark.parametrize(("modifier", "percent"), [(-89, 11), (-90, 10), (-91, 10)])
def test_the_floor_of_the_factors(modifier, percent):
    climate = rules.climate(0, modifier, modifier, gain=3, saving=1, lowest=10)
    assert (climate.revenue_percent, climate.costs_percent) == (percent, percent)


@pytest.mark.rule("E8")
@pytest.mark.parametrize(
    ("setting", "profit"),
    [
        ({}, 1060 - 588),
        ({"education_gain": 5}, 1100 - 588),
        ({"education_saving": 10}, 1060 - 480),
        ({"lowest_factor": 100}, 1060 - 600),
    ],
)
def test_the_numbers_of_earnings_are_settings(setting, profit):
    lab = play(enterprises=[MILL], universities=school(2))
    lab.set(**setting)
    lab.tact()
    assert lab.balance("Cat") == profit


@pytest.mark.rule("E8", "E9", "E10")
def test_an_owner_covers_a_loss_untaxed_until_they_cannot_and_it_stands_idle():
    lab = play(enterprises=["Pit,Ann,North,small,Timber,1,200,300"], products=["Timber,4"], **TAXED)
    lab.tact()
    assert (lab.balances("Ann", "Land", "North"), goods(lab, "Ann"), lab.region("North").gdp) == ([0, 0, 0], 4, 200)
    lab.grant("Ann", 99)
    lab.tact()
    assert (lab.balance("Ann"), goods(lab, "Ann"), lab.region("North").gdp, lab.debts()) == (99, 4, 0, [])
    assert lab.alarms("Ann") == [("E8", "Pit stands idle: its owner cannot cover a loss of 100.")]
    assert lab.get(Enterprise, "Pit").idle
    lab.grant("Ann", 1)
    lab.tact()
    assert (lab.balance("Ann"), lab.get(Enterprise, "Pit").idle) == (0, False)


@pytest.mark.rule("E8")
def test_an_enterprise_that_breaks_even_works_for_an_owner_with_nothing():
    lab = play(enterprises=["Even,Cat,North,small,,1,300,300"])
    lab.tact()
    assert lab.region("North").gdp == 300
    assert [amount for amount, _text in lab.lines("Cat", 2, "E8")] == [0]


@pytest.mark.rule("E7", "E8")
def test_each_line_yields_goods_at_the_products_rate():
    lab = play(enterprises=["Works,Cat,North,large,Timber,3,10,5"], products=["Timber,4"])
    lab.tact()
    assert goods(lab, "Cat") == 12
    assert (12, "Works: 3 production lines made 4 each") in lab.lines("Cat", 2, "E8")
    lab.rule("economy.set_product_rate", product=lab.get(Product, "Timber"), units=1)
    lab.tact()
    assert goods(lab, "Cat") == 15


@pytest.mark.rule("E8")
def test_a_modifier_lasts_for_its_term():
    lab = play(enterprises=[MILL])
    modify(lab, revenue=10, tacts=2)
    lab.tact(3)
    assert [lab.lines("Cat", day, "E8")[0][0] for day in (2, 4, 6)] == [500, 500, 400]


@pytest.mark.rule("E8")
def test_a_master_ends_a_modifier_and_cannot_add_an_empty_one():
    lab = play(enterprises=[MILL])
    with refused("invalid", "revenue"):
        modify(lab)
    modify(lab, revenue=10)
    lab.rule("economy.end_modifier", modifier=Modifier.objects.get())
    lab.tact()
    assert lab.balance("Cat") == 400


@pytest.mark.rule("E9", "G14")
def test_both_taxes_are_of_the_whole_profit_and_round_down_by_enterprise():
    lab = play(enterprises=["A,Cat,North,small,,1,219,20", "B,Cat,North,small,,1,219,20"], **TAXED)
    lab.tact()
    # Of each profit of 199: 19.9 and 9.95.
    assert lab.balances("Land", "North", "South", "Cat", "Pam", "Nick") == [38, 18, 0, 342, 0, 0]
    assert lab.lines("North", 2, "E9")[0] == (9, "Tax on A: 5% of a profit of 199")


@pytest.mark.rule("E9")
def test_an_enterprise_pays_the_country_that_it_stands_in():
    lab = play(
        countries=["Land,Pam,10,0", "Isle,Sue,20,0"],
        regions=["North,Land,Nick,5,0,,,0", "Isle,Isle,Sue,5,5,,,0"],
        enterprises=["Mill,Cat,Isle,small,,1,1000,600"],
    )
    lab.tact()
    assert lab.balances("Land", "Isle", "Cat") == [0, 80 + 20, 300]


@pytest.mark.rule("E9", "E4")
def test_taxes_beyond_the_profit_leave_a_debt():
    lab = play(enterprises=["Mill,Cat,South,small,,1,1000,600"], **TAXED | {"countries": ["Land,Pam,60,0"]})
    lab.tact()
    assert (lab.balances("Cat", "Land", "South"), lab.debts()) == ([0, 240, 160], [("Cat", "South", 40)])


@pytest.mark.rule("E9")
def test_a_new_rate_applies_from_the_next_tact():
    lab = play(enterprises=[MILL], **TAXED)
    lab.do("Pam", "economy.set_country_tax", country=lab.get(Country, "Land"), tax=25)
    lab.do("Nick", "economy.set_region_tax", region=lab.region("North"), tax=0)
    lab.tact()
    assert lab.balances("Land", "North") == [40, 20]
    lab.tact()
    assert lab.balances("Land", "North") == [140, 20]


@pytest.mark.rule("E9")
def test_a_new_rate_can_be_taken_back():
    lab = play(enterprises=[MILL], **TAXED)
    for tax in (30, 5):
        lab.do("Nick", "economy.set_region_tax", region=lab.region("North"), tax=tax)
    lab.tact(2)
    assert lab.balance("North") == 40


@pytest.mark.rule("E9")
def test_each_sets_only_their_own_tax_as_a_percentage():
    lab = play()
    for who in ("Sue", "Pam"):
        with refused("not_found", "region"):
            lab.do(who, "economy.set_region_tax", region=lab.region("North"), tax=1)
    with refused("not_found", "country"):
        lab.do("Nick", "economy.set_country_tax", country=lab.get(Country, "Land"), tax=1)
    for tax in (-1, 101, 1.5):
        with refused("invalid", "tax"):
            lab.do("Nick", "economy.set_region_tax", region=lab.region("North"), tax=tax)


@pytest.mark.rule("G17")
def test_a_master_corrects_only_what_they_name_of_an_enterprise():
    lab = play(enterprises=["Works,Cat,North,large,,2,1000,600"])
    works = lab.get(Enterprise, "Works")
    lab.rule("economy.correct_enterprise", enterprise=works, output=700)
    lab.tact()
    lab.rule("economy.correct_enterprise", enterprise=works, owner=lab.holder("Ivy"), costs=0)
    lab.tact()
    assert lab.balances("Cat", "Ivy") == [200, 1400]
