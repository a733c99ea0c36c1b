"""The documented sheets, defined apart from the site's so that reading is tested without a database."""

from pathlib import Path

from metagame.workbook import cells
from metagame.workbook.schema import Column, Sheet

SCENARIOS = Path(__file__).parents[2] / "scenarios"


def required(name, russian, parse=cells.name):
    return Column(name, russian, parse, help=f"About {name}.", required=True)


NAME = required("name", "название")
REGION = required("region", "регион")
TECHNOLOGY = required("technology", "технология")
HEAD = Column("head", "глава", cells.name, aliases=("governor",))
MONEY = Column("money", "деньги", cells.whole(), help="What it starts with.", default=0)
TAX = Column("tax", "налог", cells.percent, default=0)
SIZE = cells.choice({"small": ["малое"], "large": ["крупное"]})

GAME = Sheet(
    "game",
    "игра",
    (required("setting", "настройка"), Column("value", "значение", cells.long_text)),
    key=("setting",),
    help="The game's settings.",
    required=True,
)
CAST = Sheet(
    "cast",
    "персонажи",
    (
        required("character", "персонаж"),
        Column("role", "роль", cells.name),
        Column("player", "игрок", cells.name),
        Column("email", "почта", cells.email),
        MONEY,
        Column("influence", "влияние", cells.whole(), default=0),
        Column("briefing", "вводная", cells.long_text, default=""),
    ),
    key=("character",),
    aliases=("characters",),
)
COLUMNS = {
    ("countries", "страны", ("name",)): (NAME, HEAD, TAX, MONEY),
    ("regions", "регионы", ("name",)): (
        NAME,
        required("country", "страна"),
        HEAD,
        required("slots", "слоты", cells.whole()),
        TAX,
        Column("forecast", "прогноз", cells.whole()),
        Column("population", "население", cells.whole()),
        MONEY,
        Column("map_latitude", "широта", cells.decimal(-90, 90)),
    ),
    ("organisations", "организации", ("name",)): (NAME, Column("kind", "вид", cells.name), HEAD, MONEY),
    ("patents", "патенты", ("technology",)): (TECHNOLOGY, required("holder", "владелец")),
    ("enterprises", "предприятия", ("name",)): (
        NAME,
        required("owner", "владелец"),
        REGION,
        required("size", "размер", SIZE),
        Column("product", "продукт", cells.name),
        Column("lines", "линии", cells.whole(1), default=1),
        required("output", "выпуск", cells.whole()),
        required("costs", "издержки", cells.whole()),
    ),
    ("universities", "университеты", ("name",)): (
        NAME,
        REGION,
        Column("rector", "ректор", cells.name),
        Column("level", "уровень", cells.whole(1, 10), default=1),
        MONEY,
        Column("sponsor", "спонсор", cells.name),
    ),
    ("courses", "курсы", ("university", "technology")): (
        required("university", "университет"),
        TECHNOLOGY,
        required("author", "автор"),
        Column("quality", "качество", cells.whole(), default=1),
        Column("fee", "плата", cells.whole(), default=0),
    ),
}
SHEETS = (GAME, CAST, *(Sheet(name, ru, columns, key) for (name, ru, key), columns in COLUMNS.items()))


def values(workbook):
    """Every row's values by sheet, with defaults for absent columns, from a workbook with no errors."""
    assert workbook.errors == []
    return {
        name: [{column.name: row[column.name] for column in row.sheet.columns} for row in rows]
        for name, rows in workbook.rows.items()
    }
