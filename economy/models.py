"""Django finds a package's tables here; each is defined beside its subject."""

from economy.contracts.models import Clause, Contract, Party
from economy.enterprises.models import Enterprise, Product, ProductionLine
from economy.land.models import Country, Modifier, Region, RegionTact, Slot, SlotObject
from economy.ledger.models import Account, Debt, Entry
from economy.patents.models import Patent, Technology

__all__ = [
    "Account",
    "Clause",
    "Contract",
    "Country",
    "Debt",
    "Enterprise",
    "Entry",
    "Modifier",
    "Party",
    "Patent",
    "Product",
    "ProductionLine",
    "Region",
    "RegionTact",
    "Slot",
    "SlotObject",
    "Technology",
]
