from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metagame.workbook import cells
from metagame.workbook.cells import BadCell

WHOLE = cells.whole()
SIGNED = cells.whole(-(10**6), 10**6)
LATITUDE = cells.decimal(-90, 90)
SIZE = cells.choice({"small": ["малое"], "very_large": ["крупное", "тяжёлое"]})


def moment(text):
    return cells.moment(text).isoformat(" ")


READINGS = [
    (cells.name, "Пётр Ёлкин", [" Пётр\xa0\n Ёлкин ", "Пе\u0308тр Е\u0308лкин", "\ufeffПётр\u200b Ёлкин"]),
    (cells.long_text, "a\n\n  b", ["a\r\n\r\n  b\n", "a\r\r  b"]),
    (cells.names, ["A b", "C", "D"], ["A b, C; D", "A  b\r\nC\nD,"]),
    (cells.email, "Anna@example.com", [" Anna@Example.COM ", "mailto:Anna@example.com"]),
    (WHOLE, 1000, ["1000", "1 000", "1\xa0000", "1\u202f000", "1000,00", "1000.0", "1000.000", "+1000"]),
    (WHOLE, 1000, ["1 000,00", "1,000.00", "1.000,00", "1'000", "1 000,000"]),
    (WHOLE, 10**6, ["1,000,000", "1.000.000", "1 000 000"]),
    (WHOLE, 0, ["0", "0,00", "0.000", "-0"]),
    (WHOLE, 10**12 - 1, ["999 999 999 999"]),
    (SIGNED, -1500, ["-1500", "−1 500", "– 1500,0"]),
    (cells.percent, 10, ["10", "10%", "10 %", "10,00%", "10.000%"]),
    (LATITUDE, 55.755, ["55.755", "55,755", "55.7550", "55.755°"]),
    (LATITUDE, -0.5, ["−0,5", "-.5"]),
    (SIZE, "very_large", ["Very Large", "very_large", " КРУПНОЕ ", "тяжелое"]),
    (cells.yes_no, True, ["Yes", "ДА", "TRUE", "ИСТИНА", "1"]),
    (cells.yes_no, False, ["no", "Нет", "FALSE", "ЛОЖЬ", "0"]),
    (moment, "2026-12-25 21:00:00", ["25.12.2026 21:00", "2026-12-25T21:00:00", "25.12.26, 21:00"]),
    (moment, "2026-12-25 21:00:00", ["25/12/2026 21:00", "12/25/2026 9:00 PM", "2026/12/25 21:00"]),
    (moment, "2026-12-25 21:00:00", ["25 декабря 2026 г. 21:00", "Dec 25, 2026 21:00", "25-Dec-26 21:00"]),
    (moment, "2027-03-01 00:00:00", ["01.03.2027", "1.3.2027 0:00", "2027-03-01", "2027-03-01 12:00 am"]),
    (moment, "2027-03-03 00:00:00", ["3/3/2027"]),
    (moment, "2026-12-25 21:00:00+03:00", ["2026-12-25T21:00+03:00", "25.12.2026 21:00 UTC+3"]),
    (moment, "2026-12-25 21:00:00-03:30", ["2026-12-25 21:00:00-0330"]),
    (moment, "2026-12-25 21:00:00+00:00", ["2026-12-25T21:00:00.000Z"]),
    (cells.duration, 1440, ["24 h", "24h", "24:00:00", "1 day", "24 часа", "1 сутки", "сутки", "24 Ч."]),
    (cells.duration, 90, ["90 min", "90m", "1 h 30 min", "1h30m", "1:30", "1,5 ч", "1 час 30 минут"]),
    (cells.duration, 2880, ["2 days", "2 дня", "2 суток"]),
    (cells.time_zone, "America/New_York", ["america/new_york", "AMERICA / NEW YORK"]),
]
REFUSALS = [
    (cells.name, "invisible", ["a\0b", "a\x07", "\u200b"]),
    (cells.name, "too long", ["я" * 121]),
    (cells.long_text, "too long", ["я" * 100_001]),
    (cells.long_text, "invisible", ["a\0b"]),
    (cells.email, "not an email", ["anna", "a@example.com, b@example.com", "a@example.com\r\nX: y"]),
    (WHOLE, "ambiguous.*1000", ["1,000", "1.000"]),
    (WHOLE, "fraction", ["1.5", "1,5", "1.2340", "0.125", "1 000,5", "1000.001", "1." + "0" * 40 + "1"]),
    (WHOLE, "not a number", ["abc", "1 00", "1,00,000", "1,000,00", "10%", "5²", "nan", "-", "9" * 5000]),
    (WHOLE, "lost digits", ["1.23E+11"]),
    (WHOLE, "out of range", ["-5", "1000000000000"]),
    (cells.percent, "whole percentage", ["0.1", "10,5%"]),
    (cells.percent, "out of range", ["101", "-1%"]),
    (LATITUDE, "out of range", ["90.01"]),
    (cells.decimal(0, 5000), "ambiguous", ["1.234"]),
    (SIZE, r"small \(малое\), very_large.*Did you mean “small”", ["smal"]),
    (cells.yes_no, "yes or no", ["maybe"]),
    (cells.moment, "ambiguous.*2027-01-03 or 2027-03-01", ["01/03/2027", "3/1/27 21:00", "01-03-2027"]),
    (cells.moment, "no real date", ["31.02.2027", "12.25.2026", "2026-12-25 25:00", "0001-01-01"]),
    (cells.moment, "not a date", ["tomorrow", "46000", "21:00", "25.12"]),
    (cells.duration, "ambiguous.*24 h", ["24"]),
    (cells.duration, "not a length", ["-1 h", "1 h 30", "1 month", "1:75", "1 h 2 h", "1,000 min"]),
    (cells.duration, "whole number of minutes", ["0:00:30", "400 days"]),
    (cells.time_zone, "Did you mean “Europe/Moscow”", ["Europe/Moskow", "moscow"]),
    (cells.time_zone, "not a time zone", ["UTC+3", "localtime", "../etc"]),
]


def each(table):
    return [pytest.param(parse, result, text, id=text[:30]) for parse, result, texts in table for text in texts]


@pytest.mark.parametrize(("parse", "value", "text"), each(READINGS))
def test_reads(parse, value, text):
    assert parse(text) == value
    assert type(parse(text)) is type(value)


@pytest.mark.parametrize(("parse", "cause", "text"), each(REFUSALS))
def test_refuses_and_quotes_the_value(parse, cause, text):
    with pytest.raises(BadCell, match=cause) as refusal:
        parse(text)
    assert cells.quote(text) in str(refusal.value)
    assert len(str(refusal.value)) < 300


def test_text_at_the_limit_is_kept():
    assert len(cells.name("я" * 120)) == 120
    assert len(cells.long_text("я" * 100_000)) == 100_000


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text(max_size=20) | st.text("0123456789 .,:/-+%hmT", max_size=20))
def test_parsers_raise_only_bad_cell(text):
    for parse in {parse for parse, _value, _texts in READINGS}:
        with suppress(BadCell):
            parse(text)
