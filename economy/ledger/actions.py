from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from economy.ledger import queries
from economy.ledger.books import BANK, Books
from economy.ledger.debts import Debts
from economy.ledger.fields import AssetField
from economy.ledger.models import Debt
from metagame.actions.fields import ActingFor, Flag, Line, Pick, Reason, Whole
from metagame.actions.registry import Act, Done, Input, action
from metagame.errors import Refused
from metagame.games.viewer import masters, players
from metagame.people.fields import PickHolder
from metagame.people.models import Holder
from metagame.phrases import VERBATIM, phrase, say

TRANSFER = phrase("economy.transfer", _("Transfer"))
BY_MASTERS = phrase("economy.by_masters", _("From the masters: %(reason)s"))
FINE = phrase("economy.fine", _("Fine: %(reason)s"))
MOVED = phrase("economy.moved", _("Moved by the masters: %(reason)s"))
RECEIVED = phrase("economy.received", _("%(giver)s gave %(receiver)s %(amount)s."))
GRANTED = phrase("economy.granted", _("The masters granted %(name)s %(amount)s: %(reason)s"))
FINED = phrase("economy.fined", _("The masters fined %(name)s %(amount)s: %(reason)s"))
TAKEN = phrase("economy.taken", _("The masters moved %(amount)s away from %(name)s: %(reason)s"))
WRITTEN_OFF = phrase("economy.written_off", _("The masters wrote off %(amount)s owed by %(name)s: %(reason)s"))


def require_two_holders(giver: Holder, receiver: Holder, field: str = "to") -> None:
    if giver.pk == receiver.pk:
        raise Refused("same_holder", gettext("Choose someone other than the giver."), "E2", field=field, status=400)


class Transfer(Input):
    acting_for = ActingFor(label=_("From"))
    to = PickHolder(label=_("To"))
    asset = AssetField(at_hand=True)
    amount = Whole(label=_("Amount"))
    note = Line(200, label=_("Note"), optional=True)


@action("economy.transfer", _("Pay"), Transfer, who=players, rule="E2")
def transfer(act: Act, acting_for: Holder, to: Holder, asset: str, amount: int, note: str) -> Done:
    require_two_holders(acting_for, to)
    books = act.shared(Books)
    books.move(acting_for.pk, to.pk, asset, amount, VERBATIM(text=note) if note else TRANSFER(), "E2")
    told = RECEIVED(giver=acting_for.name, receiver=to.name, amount=books.catalogue.amount(asset, amount))
    act.notify([to.pk], told, act.game.url("ledger", to.uid))
    return Done(say(told), act.game.url("home"))


class Grant(Input):
    to = PickHolder(label=_("To"))
    asset = AssetField()
    amount = Whole(label=_("Amount"))
    reason = Reason(help_text=_("They read it too."))


@action("economy.grant", _("Grant"), Grant, who=masters, rule="G17")
def grant(act: Act, to: Holder, asset: str, amount: int, reason: str, rule: str = "G17") -> Done:
    debts = act.shared(Debts)
    debts.grant(to.pk, asset, amount, BY_MASTERS(reason=reason), rule)
    told = GRANTED(name=to.name, amount=debts.books.catalogue.amount(asset, amount), reason=reason)
    act.notify([to.pk], told, act.game.url("ledger", to.uid))
    return Done(say(told))


class Fine(Input):
    holder = PickHolder(label=_("Whom"))
    asset = AssetField()
    amount = Whole(label=_("Amount"), help_text=_("What they cannot pay becomes a debt."))
    reason = Reason(help_text=_("They read it too."))


@action("economy.fine", _("Fine"), Fine, who=masters, rule="G17")
def fine(act: Act, holder: Holder, asset: str, amount: int, reason: str) -> Done:
    debts = act.shared(Debts)
    debts.charge(holder.pk, BANK, asset, amount, FINE(reason=reason), "G17")
    told = FINED(name=holder.name, amount=debts.books.catalogue.amount(asset, amount), reason=reason)
    act.notify([holder.pk], told, act.game.url("ledger", holder.uid))
    return Done(say(told))


class Move(Input):
    holder = PickHolder(label=_("From"))
    to = PickHolder(label=_("To"))
    asset = AssetField()
    amount = Whole(label=_("Amount"))
    reason = Reason(help_text=_("Both sides read it."))
    quietly = Flag(label=_("Hide the two sides from each other, as after a theft"))


@action("economy.move", _("Move between holders"), Move, who=masters, rule="I1")
def move(act: Act, holder: Holder, to: Holder, asset: str, amount: int, reason: str, quietly: bool) -> Done:
    require_two_holders(holder, to)
    books = act.shared(Books)
    if quietly:
        books.move_through_bank(holder.pk, to.pk, asset, amount, MOVED(reason=reason), "I1")
    else:
        books.move(holder.pk, to.pk, asset, amount, MOVED(reason=reason), "I1")
    moved = books.catalogue.amount(asset, amount)
    act.notify([holder.pk], TAKEN(name=holder.name, amount=moved, reason=reason), act.game.url("ledger", holder.uid))
    act.notify([to.pk], GRANTED(name=to.name, amount=moved, reason=reason), act.game.url("ledger", to.uid))
    return Done(
        gettext("Moved %(amount)s from %(giver)s to %(receiver)s.")
        % {"amount": say(moved), "giver": holder, "receiver": to}
    )


class WriteOff(Input):
    debt = Pick(queries.debts, label=_("Debt"))
    reason = Reason()


@action("economy.write_off_debt", _("Write off"), WriteOff, who=masters, rule="G17")
def write_off_debt(act: Act, debt: Debt, reason: str) -> Done:
    amount = act.shared(Books).catalogue.amount(debt.asset, debt.amount)
    told = WRITTEN_OFF(name=debt.debtor.name, amount=amount, reason=reason)
    debt.delete()
    act.notify([debt.debtor_id, debt.creditor_id], told)
    act.touch("holdings", [debt.debtor_id, debt.creditor_id])
    return Done(say(told), act.game.url("ledger", debt.debtor.uid))
