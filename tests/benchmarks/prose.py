"""The words of every post, the same for Rol Negro and its peers. The peers import it, so it needs no library."""

import os
import random

POSTS, PER_PAGE, AUTHORS, POST_CHARS = 5000, 20, 8, 1200
COMMON_WORD, RARE_WORD, SECRET_WORD = "tower", "lighthouse", "hushhush"
USUAL = [
    "the",
    "old",
    "road",
    "wound",
    "past",
    "a",
    "ruined",
    "tower",
    "where",
    "she",
    "drew",
    "her",
    "sword",
]
SYLLABLES = [consonant + vowel for consonant in "bdlmnr" for vowel in "aeiou"]


def seeded(*what):
    """The same random choices for the same thing, in every process of one run."""
    return random.Random(repr([os.environ["BENCH_SEED"], *what]))


def prose(number, opening=""):
    """Three repeatable paragraphs. All hold the common word and a few names, and one in a hundred the rare word."""
    rng = seeded(number)
    paragraphs = []
    for _ in range(3):
        names = ["".join(rng.choices(SYLLABLES, k=3)) for _ in range(3)]
        paragraphs.append(" ".join([COMMON_WORD, *names, *rng.choices(USUAL, k=150)]))
    paragraphs[0] = f"{opening} {RARE_WORD if number % 100 == 0 else ''} {paragraphs[0]}".strip()
    return "\n\n".join(text[: POST_CHARS // 3].strip() for text in paragraphs)


def as_html(text):
    return "".join(f"<p>{paragraph}</p>" for paragraph in text.split("\n\n"))
