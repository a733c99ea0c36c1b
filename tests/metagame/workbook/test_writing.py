import io

import openpyxl
import pytest

from metagame.workbook.reading import read_files, read_path
from metagame.workbook.writing import folder_as_xlsx, template
from tests.metagame.workbook.sample_sheets import SCENARIOS, SHEETS, values


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def read_back(data):
    workbook = read_files({"book.xlsx": data}, SHEETS)
    assert workbook.warnings == []
    return values(workbook)


@pytest.mark.parametrize(("language", "title", "header"), [("en", "cast", "money"), ("ru", "персонажи", "деньги")])
def test_the_blank_template(language, title, header):
    data = template(SHEETS, language)
    assert read_back(data) == {sheet.name: [] for sheet in SHEETS}
    book = opened(data)
    page = book[title]
    assert (page["A1"].font.bold, page["E1"].font.bold, page.freeze_panes) == (True, False, "A2")
    assert (page["E1"].value, page["E1"].comment.text) == (header, "What it starts with.")
    assert book.sheetnames[0].startswith("_")
    assert (header, None, "What it starts with.") in book.worksheets[0].values


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("scenario", ["first-tacts", "as-saved"])
def test_a_folder_reads_back_the_same(scenario, language):
    folder = SCENARIOS / scenario
    assert read_back(folder_as_xlsx(folder, SHEETS, language)) == values(read_path(folder, SHEETS))


def test_a_faulty_folder_is_not_written(tmp_path):
    with pytest.raises(ValueError, match="not a clean workbook"):
        folder_as_xlsx(tmp_path, SHEETS, "en")


def test_numbers_are_numbers_and_long_text_wraps():
    rows = {
        "regions": [["007", "Россия", "", "5", "10", "", "", "1000", "55.755"]],
        "cast": [["A", "", "", "", "", "", "word " * 50]],
    }
    data = template(SHEETS, "en", rows)
    book = opened(data)
    assert list(book["regions"].values)[1] == ("007", "Россия", None, 5, 10, None, None, 1000, 55.755)
    assert book["cast"]["G2"].alignment.wrap_text
    assert read_back(data)["regions"][0]["map_latitude"] == 55.755


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "+7 900",
        "@a",
        "<script>",
        'a"b\nX: y',
        "1.234",
        "1.50",
        "_x0041_",
        "a\x07b",
        "🎲",
        "я" * 100_000,
    ],
    ids=lambda text: text[:10],
)
def test_text_stays_text(text):
    data = template(SHEETS, "en", {"game": [["x", text]]})
    assert opened(data)["game"]["B2"].data_type == "s"
    assert read_back(data)["game"] == [{"setting": "x", "value": text}]
