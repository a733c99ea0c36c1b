"""Brings the Russian catalogue up to date with the source, compiles it, and lists what is untranslated.

Run `python scripts/messages.py`, fill in the empty entries of django.po, and run it again.
Commit django.mo too: whoever installs the site may have no msgfmt.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from metagame.settings import GAME_PACKAGES

ROOT = Path(__file__).resolve().parent.parent
PO = ROOT / "metagame/locale/ru/LC_MESSAGES/django.po"
MO = PO.with_suffix(".mo")

FUNCTIONS = ("gettext", "ngettext", "pgettext", "npgettext")
KEYWORDS = {"_": None, "gettext_noop": None} | {
    name + suffix: DEFAULT_KEYWORDS[name] for name in FUNCTIONS for suffix in ("", "_lazy")
}
# Django's own rule. Its forms are for 1, 2 and 5, and for fractions.
FORMS = 4
PLURAL_FORMS = (
    f"nplurals={FORMS}; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : "
    "n%10==0 || (n%10>=5 && n%10<=9) || (n%100>=11 && n%100<=14)? 2 : 3);"
)


class Russian(Catalog):
    """Babel's own header has dates, which would change at every run, and three plural forms."""

    num_plurals = FORMS
    mime_headers: Any = [
        ("Project-Id-Version", "Metagame"),
        ("Language", "ru"),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", PLURAL_FORMS),
    ]


def sources() -> Iterator[tuple[str, str]]:
    """Each file's name, and its text as Python."""
    for package in GAME_PACKAGES:
        for path in sorted((ROOT / package).rglob("*"), key=Path.as_posix):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix == ".py":
                yield name, path.read_text("utf-8")
            elif path.is_file() and "/templates/" in name:
                # Python's tokenizer would refuse a template's indentation.
                lines = templatize(path.read_text("utf-8"), origin=name).splitlines()
                yield name, "\n".join(line.strip() for line in lines)


def extracted() -> Catalog:
    catalogue = Russian(header_comment="# Metagame in Russian. scripts/messages.py keeps the entries.", fuzzy=False)
    for name, code in sources():
        for line, text, notes, context in extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators"]):
            catalogue.add(text, locations=[(name, line)], auto_comments=notes, context=context)
    return catalogue


def stored() -> Catalog:
    with PO.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated() -> Catalog:
    """The source's messages, with the stored translations of exactly the same words."""
    known = {(message.context, message.id): message for message in stored() if message.id and not message.fuzzy}
    catalogue = extracted()
    for message in catalogue:
        if old := known.get((message.context, message.id)):
            message.string, message.user_comments = old.string, old.user_comments
    return catalogue


def translated(message: Message) -> bool:
    forms = message.string
    return bool(forms and len(forms) == FORMS and all(forms)) if message.pluralizable else bool(forms)


def main() -> int:
    catalogue = updated()
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalogue, width=120, include_lineno=False)
    write_mo(mo, catalogue)
    PO.write_bytes(po.getvalue().rstrip() + b"\n")
    MO.write_bytes(mo.getvalue())
    missing = [message for message in catalogue if not translated(message)]
    for message in missing:
        print(f"{message.locations[0][0]}: {message.id!r}")
    print(f"{len(missing)} of {len(catalogue)} messages are untranslated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
