"""Text that is stored once and read in either language: reasons, formulas and notices."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import TYPE_CHECKING, Any

from django.utils.translation import get_language

from metagame.registry import Registry

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Text = dict[str, Any]
"""A phrase's name and its values, as JSON. A value may itself be a Text."""


@dataclass(frozen=True, eq=False)
class Phrase:
    name: str
    """Stored in databases, so it never changes, and neither do the names of its values."""
    message: StrOrPromise
    looked_up: Callable[[Text], Text] | None = None
    """Turns stored codes, such as a setting's name, into the reader's words."""

    def __call__(self, **values: int | str | Text) -> Text:
        return {"phrase": self.name, **values}


phrases: Registry[Phrase] = Registry()


def phrase(name: str, message: StrOrPromise, looked_up: Callable[[Text], Text] | None = None) -> Phrase:
    return phrases.add(Phrase(name, message, looked_up))


VERBATIM = phrase("metagame.verbatim", "%(text)s")
SUM = phrase("metagame.sum", "%(left)s + %(right)s")


def added_up(terms: list[Text]) -> Text:
    return reduce(lambda left, right: SUM(left=left, right=right), terms)


def number(value: int) -> str:
    """Much faster than Django's localisation, which would be most of a page's time."""
    separator = "\N{NO-BREAK SPACE}" if get_language() == "ru" else ","
    return f"{value:,}".replace(",", separator).replace("-", "\N{MINUS SIGN}")


def signed_percent(fraction: float) -> str:
    text = f"{fraction:+.1%}".replace("-", "\N{MINUS SIGN}")
    return text.replace(".", ",") if get_language() == "ru" else text


class Grouped(int):
    """Prints in groups of three digits, and still chooses a plural form."""

    def __str__(self) -> str:
        return number(int(self))


def say(text: Text | None) -> str:
    """The text in the reader's language."""
    if not text:
        return ""
    found = phrases[text["phrase"]]
    if found.looked_up:
        text = text | found.looked_up(text)
    values = {
        key: say(value) if isinstance(value, dict) else Grouped(value) if isinstance(value, int) else value
        for key, value in text.items()
    }
    return found.message % values
