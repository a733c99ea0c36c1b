import pytest

from economy.contracts import queries
from tests.economy.lab import play, refused, status
from tests.world import MASTER

pytestmark = pytest.mark.django_db


@pytest.fixture
def lab():
    return play()


def join(lab, contract, name):
    lab.do("Ann", "economy.add_party", contract=contract, holder=lab.holder(name))


@pytest.mark.rule("E14")
def test_a_contract_binds_only_when_all_have_signed(lab):
    contract = lab.draft("Ann", "Cat", text="Be good")
    join(lab, contract, "Firm")
    lab.add_payment(contract, "Ann", "Cat", 10, "once")
    lab.add_payment(contract, "Firm", "Cat", 5)
    lab.sign(contract, "Ann", "Cat")
    lab.tact()
    assert (status(contract), lab.balance("Cat")) == ("draft", 0)
    lab.sign(contract, "Firm")
    assert (status(contract), contract.text, lab.balance("Cat")) == ("in_force", "Be good", 10)


EDITS = {
    "text": lambda lab, contract, clause: lab.do("Cat", "economy.edit_contract", contract=contract, text="New"),
    "term": lambda lab, contract, clause: lab.do("Cat", "economy.edit_contract", contract=contract, tacts=9),
    "party": lambda lab, contract, clause: join(lab, contract, "Bob"),
    "payment": lambda lab, contract, clause: lab.add_payment(contract, "Ann", "Cat", 1),
    "amount": lambda lab, contract, clause: lab.do("Cat", "economy.change_amount", clause=clause, amount=99),
    "removal": lambda lab, contract, clause: lab.do("Cat", "economy.remove_clause", clause=clause),
}


@pytest.mark.rule("E14")
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_voids_the_signatures_and_the_version_that_was_read(lab, edit):
    contract = lab.draft("Ann", "Cat")
    clause = lab.add_payment(contract, "Ann", "Cat", 10, "once")
    read = lab.sign(contract, "Ann").version
    EDITS[edit](lab, contract, clause)
    assert not contract.parties.filter(signed=True).exists()
    with refused("stale_version"):
        lab.act("Ann", "economy.sign_contract", contract=contract, version=read)
    lab.sign(contract, "Cat")
    assert (status(contract), lab.balance("Cat")) == ("draft", 0)


@pytest.mark.rule("E14")
def test_a_contract_in_force_cannot_be_edited(lab):
    contract = lab.salary("Ann", "Cat", 10)
    for edit in EDITS.values():
        with refused("not_found"):
            edit(lab, contract, contract.clauses.get())


@pytest.mark.rule("E14")
def test_what_binds_is_the_edited_version(lab):
    contract = lab.draft("Ann", "Cat", text="Old", tacts=3, is_public=True)
    changed, struck = (lab.add_payment(contract, "Ann", "Cat", amount, "once") for amount in (10, 20))
    lab.do("Cat", "economy.change_amount", clause=changed, amount=15)
    lab.do("Ann", "economy.remove_clause", clause=struck)
    lab.do("Ann", "economy.edit_contract", contract=contract, title="Better")
    lab.sign(contract)
    assert (str(contract), contract.text, contract.tacts, contract.is_public) == ("Better", "Old", 3, True)
    assert lab.balance("Cat") == 15


@pytest.mark.rule("E14", "E2")
def test_a_payment_cannot_be_changed_to_nothing(lab):
    clause = lab.add_payment(lab.draft("Ann", "Cat"), "Ann", "Cat", 10)
    for amount in (0, -5, 1.5, 10**20, "abc"):
        with refused("invalid", "amount"):
            lab.do("Ann", "economy.change_amount", clause=clause, amount=amount)


@pytest.mark.rule("E14", "I1")
def test_what_is_due_at_signing_moves_all_at_once_or_not_at_all(lab):
    contract = lab.draft("Ann", "Bob")
    lab.add_payment(contract, "Ann", "Bob", 5, "once", "influence")
    lab.add_payment(contract, "Bob", "Ann", 60, "once")
    lab.add_payment(contract, "Bob", "Ann", 41, "once")
    lab.sign(contract, "Bob")
    with refused("not_enough") as caught:
        lab.sign(contract, "Ann")
    assert caught.value.message == "Bob cannot give what is due at signing, so nothing has moved."
    assert (status(contract), lab.balances("Ann", "Bob"), lab.influence("Ann", "Bob")) == ("draft", [100, 100], [5, 0])
    lab.grant("Bob", 1)
    lab.sign(contract, "Ann")
    assert (lab.balances("Ann", "Bob"), lab.influence("Ann", "Bob")) == ([201, 0], [0, 5])


@pytest.mark.rule("E14")
@pytest.mark.parametrize("order", [1, -1])
def test_a_middleman_passes_on_what_they_get_at_signing_whichever_clause_is_first(lab, order):
    contract = lab.draft("Ann", "Cat")
    join(lab, contract, "Ivy")
    for giver, receiver, amount in [("Ann", "Cat", 50), ("Cat", "Ivy", 40)][::order]:
        lab.add_payment(contract, giver, receiver, amount, "once")
    lab.sign(contract)
    assert lab.balances("Ann", "Cat", "Ivy") == [50, 10, 40]


@pytest.mark.rule("E14")
def test_refusals_in_drafting(lab):
    with refused("same_holder", "other"):
        lab.draft("Ann", "Ann")
    contract = lab.draft("Ann", "Firm")
    with refused("already_party", "holder"):
        join(lab, contract, "Firm")
    with refused("not_a_party", "giver"):
        lab.add_payment(contract, "Cat", "Ann", 1)
    with refused("not_a_party", "receiver"):
        lab.add_payment(contract, "Ann", "Cat", 1)
    with refused("same_holder", "receiver"):
        lab.add_payment(contract, "Ann", "Ann", 1)


@pytest.mark.rule("E14")
def test_each_party_signs_once_and_an_officer_is_no_party_in_person(lab):
    contract = lab.sign(lab.draft("Ann", "Firm"), "Ann")
    with refused("already_signed"):
        lab.sign(contract, "Ann")
    with refused("not_a_party", "acting_for"):
        lab.sign(contract, "Bob")
    with refused("not_a_party", "acting_for"):
        lab.act("Bob", "economy.drop_contract", contract=contract)
    lab.sign(contract, "Firm")
    for action in ("economy.give_notice", "economy.agree_to_end"):
        with refused("not_a_party", "acting_for"):
            lab.act("Bob", action, contract=contract)


@pytest.mark.rule("E14")
def test_a_draft_that_is_turned_down_cannot_be_signed(lab):
    contract = lab.sign(lab.draft("Ann", "Cat"), "Ann")
    lab.act("Cat", "economy.drop_contract", contract=contract)
    assert (status(contract), lab.notices("Ann")) == ("dropped", ["Cat has turned down “Deal”."])
    with refused("not_found", "contract"):
        lab.sign(contract, "Cat")


@pytest.mark.rule("E15", "G14")
def test_one_clause_pays_once_and_another_at_each_tacts_close(lab):
    contract = lab.draft("Ann", "Cat")
    lab.add_payment(contract, "Ann", "Cat", 7, "once")
    lab.add_payment(contract, "Ann", "Cat", 10)
    lab.sign(contract)
    held = []
    for _day in range(4):
        lab.close()
        held.append(lab.balance("Cat"))
    assert held == [7, 17, 17, 27]
    assert lab.statement("Ann", 4) == [("E15", -10, "Contract: Deal")]


@pytest.mark.rule("E15")
def test_a_contract_delivers_other_assets_and_owes_them_in_kind(lab):
    lab.grant("Ann", 3, "followers")
    lab.salary("Ann", "Cat", 5, "followers")
    lab.tact()
    assert (lab.balance("Cat", "followers"), lab.balance("Ann"), lab.debts()) == (3, 100, [("Ann", "Cat", 2)])


@pytest.mark.rule("E15", "G9")
def test_contracts_are_paid_in_the_order_signed_not_drafted(lab):
    drafted_first = lab.draft("Ann", "Cat")
    lab.add_payment(drafted_first, "Ann", "Cat", 80)
    lab.salary("Ann", "Ivy", 80)
    lab.sign(drafted_first)
    lab.tact()
    assert lab.balances("Ivy", "Cat") == [80, 20]


@pytest.mark.rule("E16")
def test_a_contract_ends_at_its_term_which_runs_from_signing(lab):
    contract = lab.draft("Ann", "Cat", tacts=2)
    lab.add_payment(contract, "Ann", "Cat", 10)
    lab.tact()
    lab.sign(contract)
    lab.tact()
    assert status(contract) == "in_force"
    lab.tact()
    assert status(contract) == "ended"
    lab.tact()
    assert lab.balance("Cat") == 20
    assert lab.lines("Cat", 6, "E16") == [(0, "The contract “Deal” has ended.")]


@pytest.mark.rule("E16")
def test_a_contract_ends_at_once_by_everyones_consent(lab):
    contract = lab.salary("Ann", "Cat", 10)
    lab.act("Ann", "economy.agree_to_end", contract=contract)
    with refused("already_agreed"):
        lab.act("Ann", "economy.agree_to_end", contract=contract)
    lab.tact()
    lab.act("Cat", "economy.agree_to_end", contract=contract)
    assert status(contract) == "ended"
    lab.tact()
    assert lab.balance("Cat") == 10


@pytest.mark.rule("E16")
def test_notice_ends_it_at_the_tacts_end_with_that_tacts_payment_still_owed(lab):
    contract = lab.salary("Ann", "Cat", 130, tacts=5)
    lab.act("Ann", "economy.give_notice", contract=contract)
    assert "Ann has given notice: “Deal” ends at this tact's close." in lab.notices("Cat")
    with refused("already_ending"):
        lab.act("Cat", "economy.give_notice", contract=contract)
    lab.close()
    assert status(contract) == "in_force"
    lab.close()
    assert status(contract) == "ended"
    lab.tact()
    assert (lab.balance("Cat"), lab.debts()) == (100, [("Ann", "Cat", 30)])


@pytest.mark.rule("E16", "G17")
def test_a_master_ends_a_contract_at_once(lab):
    contract = lab.salary("Ann", "Cat", 10)
    lab.rule("economy.annul_contract", contract=contract)
    lab.tact()
    assert (status(contract), lab.balance("Cat")) == ("ended", 0)
    with refused("not_found", "contract"):
        lab.rule("economy.annul_contract", contract=contract)


@pytest.mark.rule("E16")
def test_outsiders_see_only_public_contracts_once_signed(lab):
    private = lab.salary("Ann", "Cat", 1)
    public = lab.salary("Ann", "Cat", 1, is_public=True)
    draft = lab.draft("Ann", "Cat", is_public=True)
    assert set(queries.contracts(lab.viewer("Eve"))) == {public}
    for who in ("Cat", MASTER):
        assert set(queries.contracts(lab.viewer(who))) == {private, public, draft}
    with refused("not_found", "contract"):
        lab.act("Eve", "economy.give_notice", contract=public)


@pytest.mark.rule("E16")
def test_a_proposal_to_end_can_be_turned_down(db):
    lab = play()
    contract = lab.salary("Ann", "Bob", 10)
    with refused("not_proposed"):
        lab.act("Bob", "economy.keep_contract", contract=contract)
    lab.act("Ann", "economy.agree_to_end", contract=contract)
    lab.act("Bob", "economy.keep_contract", contract=contract)
    lab.act("Bob", "economy.agree_to_end", contract=contract)
    assert status(contract) == "in_force"
