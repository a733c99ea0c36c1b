"""What a university will owe at this tact's close, as things stand."""

from dataclasses import dataclass

from economy.contracts.clauses import amounts_due, due_each_tact
from economy.contracts.models import Clause
from economy.ledger import queries as ledger
from economy.ledger.assets import MONEY
from metagame.games.viewer import Viewer
from universities.campus import queries
from universities.campus.models import University
from universities.campus.settings import COURSE_UPKEEP, LEVEL_UPKEEP


@dataclass(frozen=True)
class Bill:
    for_level: int
    courses: int
    for_course: int
    dues: int
    """Debts, authors' fees and other contracts, which come before the upkeep (G9)."""
    sponsorship: Clause | None
    money: int

    @property
    def for_courses(self) -> int:
        return self.courses * self.for_course

    @property
    def upkeep(self) -> int:
        return self.for_level + self.for_courses

    @property
    def own_share(self) -> int:
        return self.dues + (0 if self.sponsorship else self.upkeep)

    @property
    def short(self) -> int:
        return max(self.own_share - self.money, 0)


def coming_bill(viewer: Viewer, university: University) -> Bill:
    game = viewer.game
    fees = due_each_tact(game).filter(giver=university, asset=MONEY)
    debts = ledger.debts(viewer).filter(debtor=university, asset=MONEY)
    account = ledger.accounts(viewer).filter(holder=university, asset=MONEY).first()
    return Bill(
        LEVEL_UPKEEP[university.level].of(game),
        university.courses.filter(ended=False, published_day__isnull=False).count(),
        COURSE_UPKEEP.of(game),
        sum(amount for _clause, amount, _reason in amounts_due(game, fees)) + sum(debt.amount for debt in debts),
        queries.visible_sponsorships(viewer).filter(receiver=university).first(),
        account.balance if account else 0,
    )
