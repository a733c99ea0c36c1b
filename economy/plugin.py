"""What the economy does when a character is removed."""

from django.utils.translation import gettext as _

from economy.contracts import lifecycle
from economy.ledger.books import BANK
from economy.ledger.estate import possessions, wind_up
from metagame.errors import Refused
from metagame.games.change import Change
from metagame.people.models import Holder
from metagame.people.removal import OnRemoval, on_removal


def settle_affairs(change: Change, holder: Holder) -> None:
    if owned := [str(row) for possession in possessions for row in possession.of(holder)]:
        message = _("%(name)s still owns: %(things)s. Give these to someone else first.")
        raise Refused("owns_property", message % {"name": holder, "things": ", ".join(owned)}, "G17")
    lifecycle.end_all_of(change, holder)
    wind_up(change, holder, BANK, "G17")


on_removal.add(OnRemoval("economy", settle_affairs))
