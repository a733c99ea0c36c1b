import io
import re
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.xml.constants import SHARED_STRINGS

from metagame.workbook import grids
from metagame.workbook.reading import read_files, read_path
from tests.metagame.workbook.sample_sheets import SCENARIOS, SHEETS, values

GAME = b"setting,value\nname,Test\n"
CAST = "character,money\nПётр Ёлкин,1000\n"
PAGE = "xl/worksheets/sheet1.xml"


def read_cast(content, name="cast.csv"):
    data = content.encode() if isinstance(content, str) else content
    return read_files({"game.csv": GAME, name: data}, SHEETS)


def cast(workbook):
    return [(row["character"], row["money"]) for row in values(workbook)["cast"]]


def places(workbook):
    return [(error.sheet, error.row, error.column) for error in workbook.errors]


def only_error(workbook):
    [error] = workbook.errors
    return error.cause


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(rows, title="cast", change=lambda page: None):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    change(book.active)
    if title != "game":
        book.create_sheet("game").append(["setting", "value"])
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def with_rows(xml):
    """An .xlsx whose cast has a header and then these rows, as another program might write them."""
    parts = unzipped(xlsx([["character", "money"]]))
    parts[PAGE] = parts[PAGE].replace(b"</sheetData>", xml.encode() + b"</sheetData>")
    return parts


def read_xlsx(data):
    return read_files({"book.xlsx": zipped(data) if isinstance(data, dict) else data}, SHEETS)


def test_the_scenario_as_excel_saves_it_reads_like_the_clean_one():
    clean, saved = (read_path(SCENARIOS / name, SHEETS) for name in ("first-tacts", "as-saved"))
    assert clean.warnings == saved.warnings == []
    assert (clean.rows["cast"][0].number, saved.rows["cast"][0].number) == (2, 4)
    clean, saved = values(clean), values(saved)
    assert saved["game"][1] == {"setting": "start", "value": "01.03.2027 21:00"}
    saved["game"][1]["value"] = "2027-03-01 21:00"
    assert saved == clean
    assert len(clean) == 9
    assert (clean["cast"][8]["character"], clean["cast"][8]["money"]) == ("Вера Соколова", 1000)


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_encodings_and_delimiters(encoding, delimiter):
    workbook = read_cast(CAST.replace(",", delimiter).encode(encoding))
    assert cast(workbook) == [("Пётр Ёлкин", 1000)]
    assert workbook.warnings == []


@pytest.mark.parametrize("name", ["Я", "Ё", "Ян", "МГУ", "ёж", "мГУ", "Cибирь", "«Юг» №1", "Їжак", "вКонтакте"])
def test_short_windows_1251_files(name):
    assert cast(read_cast(f"character\n{name}".encode("cp1251"))) == [(name, 0)]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("José", "cp1252"), ("Пётр Ёлкин", "cp866"), ("Пётр Ёлкин", "koi8-r"), ("Мэр Москвы", "mac-cyrillic")],
)
def test_rarer_encodings_are_read_with_a_warning(name, encoding):
    workbook = read_cast(f"character\n{name}".encode(encoding))
    assert cast(workbook) == [(name, 0)]
    assert "CSV UTF-8" in workbook.warnings[0].cause


def test_mixed_encodings_are_refused():
    assert "mixes encodings" in only_error(read_cast(CAST.encode() + "Вера,5".encode("cp1251")))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("sep=;\r\ncharacter;money\r\nПётр Ёлкин;1000,00\r\n", 2),
        ("Весна, 2027, черновик\n\n ПЕРСОНАЖ ;Деньги\n;\nПётр Ёлкин;1 000\n;\n", 5),
        (",,Character*,Money:\n,,Пётр Ёлкин,1000,,\n", 2),
        ("```csv\ncharacter,money\nПётр Ёлкин,1000\n```", 3),
        ("money,character\r1000,Пётр Ёлкин\r\x1a", 2),
        ('character , money\n "Пётр Ёлкин" , "1000" \n', 2),
        ("character,money\nперсонаж,деньги\n\u200b,\nПётр Ёлкин,1000", 4),
    ],
)
def test_layouts(text, number):
    workbook = read_cast(text)
    assert cast(workbook) == [("Пётр Ёлкин", 1000)]
    assert workbook.rows["cast"][0].number == number
    assert workbook.warnings == []


def test_headers_by_alias_and_with_spaces_for_underscores():
    text = "name,country,slots,Governor,Map Latitude\nЮг,Россия,1,Анна,45.5"
    [row] = values(read_cast(text, "regions.csv"))["regions"]
    assert (row["head"], row["map_latitude"]) == ("Анна", 45.5)


@pytest.mark.parametrize(
    "name", ["CAST.CSV", " Персонажи .tsv", "characters.txt", "Spring - 2 - cast.csv", "Весна - cast (1).csv"]
)
def test_file_names(name):
    assert cast(read_cast(CAST, name)) == [("Пётр Ёлкин", 1000)]


@pytest.mark.parametrize("name", ["_cast.csv", "#cast.csv", "Spring - _cast.csv", ".DS_Store", "_old.xlsx"])
def test_notes_are_skipped_silently(name):
    workbook = read_cast(b"\0\xff", name)
    assert list(values(workbook)) == ["game"]
    assert workbook.warnings == []


@pytest.mark.parametrize("encoding", ["cp866", "utf-8"])
def test_a_zip_with_a_folder_litter_and_russian_names(encoding, tmp_path):
    name = "персонажи".encode(encoding)
    stand_in = "x" * len(name)
    files = {"_a/": "", "_a/game.csv": GAME, f"_a/{stand_in}.csv": CAST, "__MACOSX/_a/._game.csv": b"\0"}
    (tmp_path / "a.zip").write_bytes(zipped(files).replace(stand_in.encode(), name))
    workbook = read_path(tmp_path / "a.zip", SHEETS)
    assert cast(workbook) == [("Пётр Ёлкин", 1000)]
    assert workbook.warnings == []


def test_a_zip_of_one_xlsx():
    data = zipped({"book.xlsx": xlsx([["character"], ["Анна"]])})
    assert cast(read_files({"a.zip": data}, SHEETS)) == [("Анна", 0)]


@pytest.mark.parametrize(
    ("name", "text", "warning"),
    [
        ("cast.csv", "character,mony\nA,5", "“mony” is unknown.*Did you mean “money”"),
        ("regons.csv", "name", "“regons.csv” is unknown.*Did you mean “regions”"),
        ("cast.csv", "character,,money\nA,x,5", "Column B has no header"),
        ("cast.csv", "A,5\ncharacter,money\nB,5", "above the header"),
    ],
)
def test_warnings(name, text, warning):
    workbook = read_cast(text, name)
    assert workbook.errors == []
    assert re.search(warning, workbook.warnings[0].cause)


def test_every_error_is_reported_where_a_spreadsheet_shows_it():
    text = 'Title\n\nперсонаж,деньги,вводная\nПётр,abc,"two\nlines"\n,1.5\nПЕТР,1\nВера,1,x,y\nЯн,#Н/Д\nОля,7'
    workbook = read_cast(text)
    assert [place[1:] for place in places(workbook)] == [
        (4, "money"),
        (5, "character"),
        (5, "money"),
        (6, "character"),
        (7, ""),
        (8, "money"),
    ]
    assert "already in row 4" in workbook.errors[3].cause
    assert [row.faulty for row in workbook.rows["cast"]] == [True] * 5 + [False]
    assert workbook.rows["cast"][0].values == {"character": "Пётр", "money": 0, "briefing": "two\nlines"}


def test_a_row_of_totals_is_refused_but_a_name_like_it_is_not():
    assert "sums up" in only_error(read_cast("character,money\nA,5\nB,2\nИтого:,7"))
    assert cast(read_cast("character,money\nA,5\nTotal,9")) == [("A", 5), ("Total", 9)]


def test_a_file_of_empty_rows_is_an_empty_sheet():
    assert cast(read_cast(";;;\n;;;\n")) == []


def test_a_key_of_two_columns():
    workbook = read_cast("university,technology,author\nA,x,Q\nA,y,Q\nB,x,Q\na,X,R", "courses.csv")
    assert places(workbook) == [("courses", 5, "university")]


def test_a_missing_column_is_one_error_with_the_nearest_header():
    workbook = read_cast("charcter,money\nA,1\nB,2")
    assert places(workbook) == [("cast", 1, "character")]
    assert "“charcter”" in only_error(workbook)
    assert all(row.faulty for row in workbook.rows["cast"])


def test_a_missing_or_empty_required_sheet():
    assert "“gmae”" in only_error(read_files({"gmae.csv": GAME}, SHEETS))
    assert places(read_files({}, SHEETS)) == places(read_files({"game.csv": b""}, SHEETS)) == [("game", None, "")]


def test_a_column_or_sheet_twice():
    assert places(read_cast("character,money,Деньги\nA,1,2")) == [("cast", 1, "money")]
    assert "twice" in only_error(read_cast(GAME, "игра.csv"))


def test_broken_quotes_do_not_swallow_rows_silently():
    workbook = read_cast('character,money\n"Юг" Ltd,1\nB,2\n"C,3\nD,4\n')
    assert places(workbook) == [("cast", 2, ""), ("cast", 4, "")]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as .xlsx"),
        ("a.ods", zipped({"mimetype": "application/vnd.oasis"}), "save it as .xlsx"),
        ("a.pdf", b"%PDF", "save it as .xlsx"),
        ("a.xlsx", b"", "damaged"),
        ("a.xlsx", xlsx([["character"]])[:-50], "damaged"),
        ("a.xlsx", zipped(with_rows("<row>")), "damaged"),
        ("a.xlsx", zipped(with_rows("") | {PAGE: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        ("a.zip", zipped({"game.csv": GAME}, zipfile.ZIP_BZIP2), "ordinary .zip"),
        ("game.csv", b"\x89PNG\0\0\0\0\xff", "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_cannot_be_read(name, data, cause):
    assert cause in only_error(read_files({name: data}, SHEETS))


def test_a_path_that_does_not_exist(tmp_path):
    assert "exists" in only_error(read_path(tmp_path / "absent", SHEETS))


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.1, "0%", "10%"),
        (0.07, "0.00%", "7%"),
        (10, '0"%"', "10"),
        (1000.0, '#,##0.00 [$₽-419];[Red]-0 "days"', "1000"),
        (1000, "#,##0.00\\ _₽", "1000"),
        (1.5, "0", "1.5"),
        (1.234, "General", "1.2340"),
        (1.1 * 100, "General", "110"),
        (1e20, "General", "1" + "0" * 20),
        (True, "General", "TRUE"),
        (datetime.fromisoformat("2027-03-01 21:00"), "m/d/yy h:mm", "2027-03-01 21:00:00"),
        (date(2027, 3, 1), "dd.mm.yyyy", "2027-03-01"),
        (time(1, 30), "h:mm", "1:30:00"),
        (timedelta(hours=48), "[h]:mm:ss", "48:00:00"),
        (1, "h:mm", "24:00:00"),
    ],
)
def test_typed_cells_become_text(value, number_format, text):
    def change(page):
        page["B2"].number_format = number_format

    data = xlsx([["setting", "value"], ["x", value]], "game", change)
    assert values(read_xlsx(data))["game"][0]["value"] == text


def test_fractions_formulas_and_error_cells_are_refused():
    rows = [["character", "money", "notes"], ["A", 1.5], ["B", 1.234], ["C", "=1+1"], ["#REF!", 1, "#N/A"]]
    workbook = read_xlsx(xlsx(rows))
    causes = ["has a fraction", "has a fraction", "no saved result", "#REF!"]
    assert all(cause in error.cause for cause, error in zip(causes, workbook.errors, strict=True))


def test_shared_strings_and_saved_results_of_formulas():
    parts = with_rows(
        '<row><c t="s"><v>0</v></c><c><f>1+1</f><v>2</v></c></row>'
        '<row><c t="str"><f>A1</f><v>B_x000D_C</v></c><c t="str"><f>""</f><v/></c></row>'
    )
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</Types>", entry.encode())
    parts["xl/sharedStrings.xml"] = "<sst><si><r><t>Ан</t></r><r><t>на</t></r><rPh><t>x</t></rPh></si></sst>"
    assert cast(read_xlsx(parts)) == [("Анна", 2), ("B C", 0)]


def test_zero_is_a_result_only_if_the_workbook_was_calculated():
    parts = with_rows('<row><c t="str"><v>A</v></c><c><f>B9</f><v>0</v></c></row>')
    assert "no saved result" in only_error(read_xlsx(parts))
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b'fullCalcOnLoad="1"', b"")
    assert cast(read_xlsx(parts)) == [("A", 0)]


def test_a_cell_merged_down_belongs_to_each_row():
    rows = [["character", "money"], ["A", 5], ["B"], ["C"]]
    data = xlsx(rows, change=lambda page: page.merge_cells("B2:B3"))
    assert cast(read_xlsx(data)) == [("A", 5), ("B", 5), ("C", 0)]


@pytest.mark.parametrize("claimed", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_ignored(claimed):
    parts = with_rows("<row/>" * 100_001 + '<row r="1048576"><c r="A1048576"><v>7</v></c></row>')
    parts[PAGE] = parts[PAGE].replace(b"A1:B1", claimed)
    workbook = read_xlsx(parts)
    assert cast(workbook) == [("7", 0)]
    assert workbook.rows["cast"][0].number == 1_048_576


def test_size_limits(tmp_path):
    data = bytes(20 * 2**20 + 1)
    (tmp_path / "game.csv").write_bytes(data)
    assert "20 MB" in only_error(read_files({"a.xlsx": data}, SHEETS))
    assert "20 MB" in only_error(read_path(tmp_path, SHEETS))
    bomb = bytearray(zipped({"game.csv": GAME}))
    size_at = bomb.index(b"PK\x01\x02") + 24
    bomb[size_at : size_at + 4] = (200 * 2**20 + 1).to_bytes(4, "little")
    assert "200 MB" in only_error(read_files({"a.zip": bytes(bomb)}, SHEETS))
    assert "too many cells" in only_error(read_cast("character" + ",x" * 20_000))
    assert "100000 rows" in only_error(read_cast("character\n" + "x\n" * 100_000))


def test_rows_are_counted_across_sheets_without_their_headers(monkeypatch):
    monkeypatch.setattr(grids, "MOST_ROWS", 3)
    assert len(cast(read_cast("character\nA\n\nB"))) == 2
    assert "3 rows" in only_error(read_cast("character\nA\nB\nC"))
    assert "3 rows" in only_error(read_xlsx(xlsx([["character"], ["A"], ["B"], ["C"], ["D"]])))


PARTS = with_rows('<row r="2"><c r="A2" t="str"><v>A</v></c><c r="B2" s="0"><v>1.5</v></c></row>')
PIECES = st.sampled_from([b'"', b",", b";", b"\n", b"\r", b"\0", b"\xff\xfe", b"sep=", b"<", b"9", b"-", b"e"])
EDITS = st.lists(st.tuples(st.integers(0, 5000), st.integers(0, 3), PIECES | st.binary(max_size=4)), max_size=5)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(EDITS, st.sampled_from(sorted(PARTS)), st.text(max_size=10))
def test_damage_never_raises(edits, part, name):
    def damaged(data):
        for place, length, piece in edits:
            place %= len(data) + 1
            data = data[:place] + piece + data[place + length :]
        return data

    for files in (
        {"game.csv": damaged(GAME), "cast.csv": damaged(CAST.encode("cp1251")), name: damaged(b"")},
        {"a.zip": damaged(zipped({"game.csv": GAME, "cast.csv": CAST}))},
        {"a.xlsx": damaged(zipped(PARTS))},
        {"a.xlsx": zipped(PARTS | {part: damaged(PARTS[part])})},
    ):
        workbook = read_files(files, SHEETS)
        assert workbook.errors or "game" in workbook.rows
