from django.utils.translation import gettext as _

from economy.ledger import queries
from economy.ledger.assets import MONEY
from metagame.people import queries as people
from metagame.rehearsal.play import Play, bot


@bot(order=60)
def pay_each_other(play: Play) -> None:
    notes = [_("For the advice"), _("As agreed"), _("An advance"), _("For your support"), ""]
    everyone = list(people.characters(play.master))
    for viewer in play.players(8):
        usable = queries.accounts(viewer).filter(balance__gt=0, holder__active=True).select_related("holder")
        for account in play.some(usable, 1):
            others = [each for each in everyone if each.pk != account.holder_id]
            for receiver in play.some(others, 1):
                share = 20 if account.asset == MONEY else 3
                play.do(
                    viewer,
                    "economy.transfer",
                    acting_for=account.holder,
                    to=receiver,
                    asset=account.asset,
                    amount=play.random.randint(1, max(1, account.balance // share)),
                    note=play.random.choice(notes),
                )


@bot(order=65)
def fine_latecomers(play: Play) -> None:
    for character in play.some(play.characters, 1):
        amount = play.random.choice([20, 50, 500])  # The largest leaves most characters in debt (E4).
        play.do(play.master, "economy.fine", holder=character, amount=amount, reason=_("Late for the summit"))
