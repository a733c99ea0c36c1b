"""Searching posts by the stems of words, in English or Russian."""

import re

import snowballstemmer
from django.db.models import Q, QuerySet

from media.posts.models import Post
from metagame.text import fold

MOST_WORDS = 8
SHORTEST_STEM = 3


def stem(word: str) -> str:
    language = "russian" if re.search("[а-я]", word) else "english"
    # A stem may end in a letter that the word lacks: "policy" gives "polici".
    shared = snowballstemmer.stemmer(language).stemWord(word)
    while not word.startswith(shared):
        shared = shared[:-1]
    return str(shared) if len(shared) >= SHORTEST_STEM else word


def search(rows: QuerySet[Post], text: str) -> QuerySet[Post]:
    words = re.findall(r"\w+", fold(text[:200]))[:MOST_WORDS]
    for word in map(stem, words):
        rows = rows.filter(
            Q(folded__contains=word) | Q(author__folded__contains=word) | Q(about__folded__contains=word)
        )
    return rows if words else rows.none()
