from pathlib import Path

import pytest

import metagame
from economy.models import Country, Patent
from metagame.text import fold
from metagame.workbook.loading import load_workbook
from metagame.workbook.reading import read_path
from metagame.workbook.sheets import all_sheets
from universities.models import University

KEYS = {"cast": "character"}
NAMING_SHEETS = ("cast", "organisations", "countries", "regions", "universities", "technologies", "products")
REFERENCES = {
    *("head", "country", "region", "rector", "sponsor", "holder", "owner", "product", "technology"),
    *("university", "author", "organisation", "character", "relative", "community", "about"),
}


def shipped(language):
    return read_path(Path(metagame.__file__).parent / "scenarios" / language, all_sheets())


@pytest.mark.rule("U2", "F1")
def test_the_scenario_has_the_seven_universities_and_the_ten_foreign_countries(db):
    load_workbook(shipped("en"))
    assert list(University.objects.order_by("pk").values_list("name", "region__name", "level")) == [
        ("Central Commercial University", "Moscow", 2),
        ("Ural-Siberian Innovation University", "Novosibirsk", 2),
        ("Far Eastern Federal University", "Vladivostok", 2),
        ("Oxford", "England", 2),
        ("Stanford", "USA", 2),
        ("Tokyo University", "Japan", 2),
        ("Peking University", "China", 2),
    ]
    assert set(Country.objects.values_list("name", flat=True)) == {
        *("Russia", "England", "Germany", "France", "Poland", "USA", "Japan", "China", "South Korea", "UAE", "Iran")
    }
    assert not Patent.objects.filter(technology__needs__isnull=False, technology__needs__patent=None).exists()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_scenario_loads_cleanly_and_a_reload_changes_nothing(db, language):
    first = load_workbook(shipped(language))
    assert (first.errors, first.warnings) == ([], [])
    again = load_workbook(shipped(language))
    assert (again.errors, again.warnings, again.differences) == ([], [], [])


def skeleton(workbook):
    """Its numbers and choices, with each name replaced by the place of the row that it names."""
    places = {}
    for sheet in NAMING_SHEETS:
        for row in workbook.rows[sheet]:
            places.setdefault(fold(row[KEYS.get(sheet, "name")]), (sheet, row.number))

    def bare(column, value):
        if column == "needs":
            return sorted(places[name] for name in value)
        if column in REFERENCES and value:
            return places.get(fold(value), "unlisted")
        return bool(value) if isinstance(value, str) and column not in ("size", "kind", "look", "colour") else value

    return {
        sheet: [{column: bare(column, value) for column, value in row.values.items()} for row in rows]
        for sheet, rows in workbook.rows.items()
        if sheet != "game"
    }


def test_the_two_languages_agree_in_every_number_and_link():
    english, russian = shipped("en"), shipped("ru")
    assert skeleton(english) == skeleton(russian)
    settings = [
        {row["setting"]: row["value"] for row in each.rows["game"] if row["setting"] not in ("name", "language")}
        for each in (english, russian)
    ]
    assert settings[0] == settings[1]
