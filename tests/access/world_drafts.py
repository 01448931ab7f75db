"""Words that are not sent yet."""

from rolnegro.drafts.actions import DraftCopy, keep
from tests.access.roles import PLAYER


def unsent(w):
    """The second has no markup, because it is also asked for as JSON, which is no page."""
    words = w.secret("unsent_words")
    keep(w.members[PLAYER], DraftCopy("listed", 1, "/c/other/", "/c/page/", words, {"body": [words]}))
    keep(
        w.members[PLAYER],
        DraftCopy("unsent", 1, "/c/form/", "/c/page/", "", {"body": [w.marker("unsent_copy")]}),
    )
