"""A marker in each kind of secret (G6). A new model is planted here, or declared public."""

from dataclasses import dataclass

from django.contrib.sessions.models import Session

from economy import models as economy
from metagame import models as core
from metagame.accounts.slips import printed
from metagame.accounts.tokens import create_token
from metagame.clock.dice import roll
from metagame.clock.queries import coming_close
from tests.site.stage import EXPERT, FORMER, NEWCOMER, UNPATENTED
from tests.world import ANNA, CENTRAL, COMPANY, ILYA, MASTER, VERA
from universities import models as universities

UPLOAD = "u" * 14
PUBLIC = {
    *(core.Holder, core.Office, core.Master, core.Ruling, core.ClosedDay, core.Heartbeat),
    *(economy.Country, economy.Region, economy.RegionTact, economy.Slot, economy.SlotObject, economy.Modifier),
    *(economy.Enterprise, economy.Product, economy.Technology, economy.Patent),
    *(universities.University, universities.Rating, universities.Course, universities.UngradedTact),
}


@dataclass
class Secret:
    name: str
    marker: str
    rows: list
    """Where it is kept."""
    readers: tuple
    """Each of them must be shown it, and nobody else."""
    by_link: bool
    """The rows themselves are secret, and not just one of their fields."""


class Planter:
    def __init__(self, stage):
        self.stage = stage
        self.secrets = []

    def add(self, name, rows, *players, marker="", masters=True, by_link=True):
        readers = (*players, MASTER) if masters else players
        self.secrets.append(Secret(name, str(marker) or mark(name), list(rows), readers, by_link))

    def holding(self, model, name, field):
        """The rows whose field has the secret's marker."""
        return [row for row in self.stage.rows(model) if mark(name) in str(getattr(row, field))]


def mark(name):
    return f"zq{name.replace(' ', '')}qz"


def plant(stage):
    """Plays the stage to day 4, whose preview is that of a tact."""
    planter = Planter(stage)
    for step in (people, dealings, requests, closes, keys):
        step(planter, stage)
    return planter.secrets


def people(planter, s):
    vera, ilya = s.get(core.Character, VERA), s.get(core.Character, ILYA)
    fields = {"briefing": mark("briefing"), "true_role": mark("true role"), "player_name": mark("player name")}
    s.by_master("metagame.edit_character", character=vera, reason=mark("reason"), **fields)
    core.Character.objects.filter(pk=vera.pk).update(email=f"{mark('email')}@example.org")
    for name in ("briefing", "true role", "player name", "email"):
        planter.add(name, [vera], VERA, by_link=False)
    planter.add("reason", planter.holding(core.LoggedAction, "reason", "reason"))
    planter.add("loaded row", [s.rows(core.LoadedRow).first()], masters=False)
    s.rows(core.LoadedRow).filter(sheet="game").update(values={"value": mark("loaded row")})

    tie = s.by_master("metagame.add_relative", character=vera, relative=ilya, description=mark("tie"))
    planter.add("tie", s.rows(core.Tie).filter(uid=tie.id), VERA, ILYA)
    s.by_master("metagame.grant_certificate", character=vera, kind=mark("certificate"))
    planter.add("certificate", planter.holding(core.Certificate, "certificate", "kind"), VERA)


def dealings(planter, s):
    """The company's, made while the former deputy is still in office."""
    company = s.holder(COMPANY)
    s.do(VERA, "economy.transfer", acting_for=company, to=s.holder(ILYA), amount=3, note=mark("note"))
    planter.add("note", planter.holding(economy.Entry, "note", "reason"), VERA, ILYA)
    s.by_master("economy.fine", holder=company, asset="influence", amount=99, reason=mark("debt"))
    planter.add("debt", planter.holding(economy.Debt, "debt", "reason"), VERA)
    # Even one that will be public is private while it is a draft.
    for name, is_public in [("draft", True), ("contract", False), ("dropped draft", True)]:
        contract = s.draft(title=mark(name), text=mark(f"text of {name}"), is_public=is_public, acting_for=company)
        if name == "contract":
            s.sign(contract)
        elif name == "dropped draft":
            s.do(ILYA, "economy.drop_contract", contract=contract)
        planter.add(name, [contract, *contract.clauses.all(), *contract.parties.all()], VERA, ILYA)
        planter.add(f"text of {name}", [contract], VERA, ILYA)
    figures = {"output": 918_273, "costs": 546_372}
    s.by_master("economy.correct_enterprise", enterprise=s.factory, reason=mark("notice"), **figures)
    planter.add("notice", planter.holding(core.Notice, "notice", "text"), VERA)
    for name, figure in figures.items():
        planter.add(name, s.factory.lines.all(), VERA, marker=figure)


def requests(planter, s):
    company, technology = s.holder(COMPANY), s.get(economy.Technology, UNPATENTED)
    request = s.made(core.Request, VERA, "metagame.write_to_masters", acting_for=company, text=mark("request"))
    s.do(MASTER, "metagame.answer_request", request=request, answer=mark("answer"))
    application = s.made(
        core.Request, VERA, "economy.apply_for_patent", acting_for=company, technology=technology, text=mark("idea")
    )
    planter.add("request", [request], VERA)
    planter.add("answer", [request], VERA)
    planter.add("idea", [application], VERA)


def closes(planter, s):
    s.close()
    award = next(each for each in coming_close(s.viewer(MASTER)).awards if each.holder.name == CENTRAL).award
    s.by_master("metagame.override_award", day=2, award=award.key, amount=2, reason=mark("statement"))
    overrides = list(s.rows(core.Override))
    s.close(2)
    planter.add("statement", [*overrides, *planter.holding(core.Line, "statement", "text")], ANNA)
    s.by_master("universities.award_points", university=s.holder(CENTRAL), science=1, reason=mark("points"))
    planter.add("points", planter.holding(universities.Points, "points", "reason"), ANNA)
    s.grant(COMPANY, 76_543_219 - s.balance(COMPANY))
    planter.add("balance", s.rows(economy.Account).filter(holder=s.holder(COMPANY)), VERA, marker=76_543_219)
    s.do(VERA, "metagame.dismiss_deputy", office=s.office(FORMER, COMPANY))
    s.by_master("economy.move_patent", patent=s.patent("Lost art"), holder=s.holder(ILYA))
    s.remove()

    core.Game.objects.filter(pk=s.game_id).update(close_failure=mark("failure"))
    planter.add("failure", [s.game], by_link=False)
    planter.add("seed", [s.game], marker=s.game.seed, masters=False, by_link=False)
    roll(s.game, mark("roll"), 6)
    planter.add("roll", s.rows(core.Roll), masters=False)


def keys(planter, s):
    s.do(MASTER, "metagame.reissue_slip", character=s.holder(NEWCOMER))
    slip = s.rows(core.Slip).get()
    planter.add("slip", [slip], marker=slip.code)
    planter.add("printed slip", [slip], marker=printed(slip.code))
    invitation = s.made(core.Invitation, MASTER, "metagame.invite_master", name="Marta")
    planter.add("invitation", [invitation], marker=invitation.secret)

    user = s.user(ANNA)
    user.username = mark("username")
    user.set_password("a long password")
    user.save()
    planter.add("username", [user], ANNA, masters=False)
    planter.add("password", [user], marker=user.password.rpartition("$")[2], masters=False)
    token = create_token(s.user(EXPERT), mark("token name"))
    planter.add("token", core.Token.objects.all(), marker=token, masters=False)
    planter.add("token name", core.Token.objects.all(), EXPERT, masters=False)
    planter.add("failed try", [core.FailedSignIn.objects.create(username=mark("failed try"))], masters=False)
    session = s.client(VERA).session.session_key
    planter.add("session", [Session.objects.get(pk=session)], marker=session, masters=False)
    content = f"setting,value\nname,{mark('upload')}".encode()
    upload = core.UploadedFile.objects.create(upload=UPLOAD, user=s.master, name="game.csv", content=content)
    planter.add("upload", [upload])
