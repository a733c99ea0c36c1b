"""Comparing names the way people type them."""

import difflib
import unicodedata
from collections.abc import Iterable


def fold(name: str) -> str:
    """The form by which names are compared and searched: SQLite does not fold Cyrillic case."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that a misspelt one most likely meant."""
    by_folded = {fold(candidate): candidate for candidate in known}
    matches = difflib.get_close_matches(fold(name), by_folded, n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None
