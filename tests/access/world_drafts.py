"""Words that are not sent yet."""

from rolnegro.drafts.actions import Copy, keep
from tests.access.roles import PLAYER


def unsent(w):
    """The second has no markup, because it is also asked for as JSON, which is no page."""
    words = w.secret("unsent_words")
    keep(w.members[PLAYER], Copy("listed", 1, "/c/other/", "/c/page/", words, {"body": [words]}))
    keep(
        w.members[PLAYER], Copy("unsent", 1, "/c/form/", "/c/page/", "", {"body": [w.marker("unsent_copy")]})
    )
