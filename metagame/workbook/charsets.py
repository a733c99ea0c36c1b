"""Finding the encoding of a text file.

Statistical detectors mistake short Russian files for Greek or Hebrew. So a file that is not Unicode is
Windows-1251, unless another encoding spells clearly more of its words the way words are spelt.
"""

import codecs
import re
from itertools import islice

from django.utils.translation import gettext as _

from metagame.workbook.grids import Unreadable

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
USUAL = "windows-1251"
WESTERN = "windows-1252"
LEADS = {USUAL: 0, WESTERN: 0, "cp866": 1, "mac-cyrillic": 1, "koi8-r": 1}
"""Each encoding, and the lead in well-spelt words that it must exceed: one odd word proves little."""
SAMPLE = 200_000
UPPER, LOWER = "[А-ЯЁІЇЄҐЎ]", "[а-яёіїєґў]"
CYRILLIC_WORD = re.compile(f"{UPPER}+|{UPPER}*{LOWER}+(?:{UPPER}{LOWER}+)*")
PUNCTUATION = re.compile("[\xa0«»„“”‘’–—…№°·•€£§©®™]")


def detect(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is sure enough to go without a warning."""
    if encoding := _declared(data):
        if not _decodes(data, encoding):
            raise _not_text()
        return encoding, True
    if _decodes(data, "utf-8"):
        return "utf-8", True
    sample = data[:SAMPLE]
    if re.search("[А-я]{4}", sample.decode("utf-8", "replace")):
        raise _not_text()  # Partly UTF-8: any one encoding would garble the rest.
    tokens = (match[0] for match in re.finditer(rb"[A-Za-z\x80-\xff]+", data))
    words = list(islice((token[:50] for token in islice(tokens, SAMPLE) if not token.isascii()), 500))
    scores = {
        encoding: sum(_well_spelt(word.decode(encoding), encoding) for word in words) - lead
        for encoding, lead in LEADS.items()
        if _decodes(data, encoding)
    }
    best = max(scores, key=scores.__getitem__)
    return best, best == USUAL and scores[best] >= 0.7 * len(words)


def _declared(data: bytes) -> str | None:
    """By a byte-order mark, or by the zero bytes that UTF-16 has in every delimiter."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:SAMPLE:2].count(0), data[1:SAMPLE:2].count(0)
    if even + odd > min(len(data), SAMPLE) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decodes(data: bytes, encoding: str) -> bool:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        pieces = (decoder.decode(data[start : start + SAMPLE]) for start in range(0, len(data), SAMPLE))
        if any("\0" in piece for piece in pieces):
            raise _not_text()
        decoder.decode(b"", final=True)
    except UnicodeError:
        return False
    return True


def _well_spelt(text: str, encoding: str) -> bool:
    words = [word for word in PUNCTUATION.split(text) if not word.isascii()]
    if encoding == WESTERN:
        return all(word.isalpha() and 2 * len(re.findall("[A-Za-z]", word)) >= len(word) for word in words)
    return all(CYRILLIC_WORD.fullmatch(word) for word in words)


def _not_text() -> Unreadable:
    return Unreadable(_("The file is damaged, is not text, or mixes encodings. Save it again as CSV UTF-8."))
