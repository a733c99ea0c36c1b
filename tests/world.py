"""A game for a test: loaded from sheets of CSV text, and played through the real actions."""

from datetime import timedelta
from pathlib import Path
from textwrap import dedent

from django.db.models import Sum
from django.test import Client

from economy.ledger.assets import CHIPS, code
from economy.models import Account, Technology
from metagame.accounts.slips import login_for
from metagame.actions.runner import run_action
from metagame.games.viewer import find_viewer
from metagame.models import Character, Game, Holder, Line, User
from metagame.phrases import say
from metagame.rehearsal.rehearse import close_at_deadline
from metagame.workbook.loading import load_workbook
from metagame.workbook.reading import read_files
from metagame.workbook.sheets import all_sheets

SCENARIOS = Path(__file__).parent / "scenarios"
MASTER = "master"

# The cast of the small scenario.
PRESIDENT, MAYOR = "Президент России", "Мэр Москвы"
ANNA, PYOTR, OLGA = "Анна Лебедева", "Пётр Ёлкин", "Ольга Ким"  # Rectors of the three below.
CENTRAL, URAL, FAR_EAST = (
    "Central Commercial University",
    "Ural-Siberian Innovation University",
    "Far Eastern Federal University",
)
ILYA, VERA, COMPANY = "Илья Громов", "Вера Соколова", "Станкопром"
LINES, WIND = "Автоматические линии", "Ветрогенераторы"  # Ilya holds both patents.


def first_tacts(name="First tacts", **replaced):
    """The small scenario's sheets with no planned start, and any of them replaced."""
    sheets = {path.stem: path.read_text("utf-8") for path in (SCENARIOS / "first-tacts").glob("*.csv")}
    sheets["game"] = f"setting,value\nname,{name}\ntime_zone,Europe/Moscow\ngdp_band,10\nmigration_percent,0"
    return sheets | replaced


def read(sheets):
    files = {f"{name}.csv": dedent(text).strip().encode() for name, text in sheets.items() if text}
    return read_files(files, all_sheets())


class World:
    def __init__(self, sheets):
        self.master = User.objects.create(name="Master", is_organiser=True)
        report = load_workbook(read(sheets), self.master)
        assert not report.errors, report.errors
        self.game_id = report.game.pk

    @property
    def game(self):
        return Game.objects.get(pk=self.game_id)

    def start(self):
        self.do(MASTER, "metagame.start_game")
        return self

    def get(self, model, name):
        return model.objects.get(game=self.game_id, name=name)

    def holder(self, name):
        return self.get(Holder, name)

    def user(self, who):
        """The login of MASTER or of a character's name. A login is taken as it is."""
        if isinstance(who, User):
            return who
        return self.master if who == MASTER else login_for(self.get(Character, who))

    def viewer(self, who):
        return find_viewer(self.user(who), self.game)

    def client(self, who):
        client = Client()
        client.force_login(self.user(who))
        return client

    def do(self, who, action, /, *, key="", stand_in=None, **fields):
        """Run an action. A row stands for its id."""
        data = {name: getattr(value, "uid", value) for name, value in fields.items()}
        return run_action(self.user(who), self.game, action, data, key=key, stand_in=stand_in)

    def set(self, **settings):
        for name, value in settings.items():
            self.do(MASTER, "metagame.change_setting", setting=name, value=str(value), now=True, reason="test")

    def grant(self, name, amount, asset="money"):
        self.do(MASTER, "economy.grant", to=self.holder(name), asset=asset, amount=amount, reason="test")

    def close(self, days=1):
        for _ in range(days):
            close_at_deadline(self.game)

    def pass_time(self, **duration):
        """Move this game's clock on, without running any job."""
        Game.objects.filter(pk=self.game_id).update(lag=self.game.lag - timedelta(**duration))

    def chips(self, technology):
        return code(CHIPS, self.get(Technology, technology))

    def balance(self, name, asset="money"):
        accounts = Account.objects.filter(holder=self.holder(name), asset=asset)
        return accounts.aggregate(total=Sum("balance", default=0))["total"]

    def statement(self, name, day):
        """Each line as its rule, its amount and its text."""
        lines = Line.objects.filter(holder=self.holder(name), day=day).order_by("pk")
        return [(line.rule, line.amount, say(line.text)) for line in lines]
