"""Which comments count (M6), and who comments in a ring."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from metagame.text import fold


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, fold(text)))


def essence(text: str) -> str:
    """So that "Coool!!" is the same phrase as "cool"."""
    return re.sub(r"(.)\1+", r"\1", letters(text))


def is_meaningful(text: str, fewest_letters: int, empty_phrases: Iterable[str]) -> bool:
    return len(letters(text)) >= fewest_letters and essence(text) not in map(essence, empty_phrases)


def rings(support: Mapping[tuple[int, int], int], threshold: int) -> list[set[int]]:
    """Groups in which support comes back round. `support` is, by reader and author, the articles commented on."""
    backs = defaultdict(set)
    for (reader, author), articles in support.items():
        if articles >= threshold:
            backs[reader].add(author)

    def reached_from(start: int) -> set[int]:
        found: set[int] = set()
        last = {start}
        while last := {author for reader in last for author in backs.get(reader, ())} - found:
            found |= last
        return found

    reach = {reader: reached_from(reader) for reader in backs}
    groups = {frozenset(other for other in reach[one] if one in reach.get(other, ())) for one in reach}
    return sorted((set(group) for group in groups if group), key=min)
