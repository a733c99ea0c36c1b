from django.utils.translation import gettext as _

from economy.contracts import queries
from economy.contracts.clauses import EACH_TACT
from economy.contracts.models import Contract
from economy.enterprises.queries import enterprises
from metagame.games.viewer import Viewer
from metagame.people.models import Holder
from metagame.rehearsal.play import Play, bot


def sign(play: Play, viewer: Viewer, holder: Holder, uid: str) -> None:
    version = queries.own_contracts(viewer).get(uid=uid).version
    play.do(viewer, "economy.sign_contract", contract=uid, acting_for=holder, version=version)


@bot(order=30)
def answer_offers(play: Play) -> None:
    drafts = queries.contracts(play.master).filter(status=Contract.Status.DRAFT).order_by("pk")
    for contract in queries.with_parties(drafts):
        for party in contract.parties.all():
            if party.signed or not (viewer := play.acting_for(party.holder_id)):
                continue
            if play.chance(85):
                sign(play, viewer, party.holder, contract.uid)
            else:
                play.do(viewer, "economy.drop_contract", contract=contract, acting_for=party.holder)
                break


@bot(order=35)
def leave_contracts(play: Play) -> None:
    salaries = queries.in_force(play.master).filter(clauses__kind=EACH_TACT.name, signed_day__lt=play.game.day - 1)
    for contract in play.some(queries.with_parties(salaries), 1):
        by_notice = play.chance(50)
        for party in contract.parties.all()[: 1 if by_notice else None]:
            if viewer := play.acting_for(party.holder_id):
                name = "economy.give_notice" if by_notice else "economy.agree_to_end"
                play.do(viewer, name, contract=contract, acting_for=party.holder)


@bot(order=75)
def hire_advisers(play: Play) -> None:
    for enterprise, adviser in zip(play.some(enterprises(play.master), 2), play.some(play.characters, 2), strict=False):
        owner = enterprise.owner
        if owner.pk == adviser.pk or not (viewer := play.acting_for(owner.pk)):
            continue
        title, text = (
            _("Advice for %(name)s") % {"name": enterprise},
            _("The adviser speaks for us where it matters."),
        )
        draft = play.do(
            viewer, "economy.draft_contract", acting_for=owner, other=adviser, title=title, text=text, tacts=3
        )
        if draft:
            for when in ("once", "each_tact"):
                amount = play.random.randrange(10, 60, 5)
                play.do(
                    viewer,
                    "economy.add_payment",
                    contract=draft.id,
                    giver=owner,
                    receiver=adviser,
                    amount=amount,
                    when=when,
                )
            sign(play, viewer, owner, draft.id)
