"""What the index holds for a post."""

from rolnegro.scenes.word_index.words import text_of, words_in

MOST_BYTES = 900_000  # PostgreSQL's limit for a tsvector is a megabyte.


def term(campaign_id: int, word: str) -> str:
    """Each campaign has terms of its own, so a search never reads another campaign's part of the index."""
    return f"{campaign_id}x{word}"


def entry(campaign_id: int, body: str, notes: str) -> dict[str, str]:
    """The fields of a `PostWords`."""
    parts = [words_in(text_of(markup)) for markup in (body, notes)]
    terms = " ".join(term(campaign_id, word) for word in dict.fromkeys(parts[0] + parts[1]))
    return {
        "terms": terms.encode()[:MOST_BYTES].decode(errors="ignore").strip(),
        "in_order": "|".join(f" {' '.join(part)} " for part in parts),
    }


def in_order(markup: str) -> str:
    """A passage's `in_order`. Passages are few, so they are searched without the index."""
    return f" {' '.join(words_in(text_of(markup)))} "
