"""Which posts come out of words, a Sistema Sombra roll and free dice, and where the writer is taken."""

import pytest

from rolnegro.scenes.models import Post
from tests.systems.sombra.table import SUCCESS, SombraTable

WORDS = {"body": "Silbo."}
ROLL = {"trait": "sneak"}
HIDDEN_ROLL = ROLL | {"hidden": "on"}
DIE = {"dice1_notation": "d20"}
BLIND_DIE = {"dice2_notation": "d20", "dice2_secrecy": "blind"}


def told(post):
    parts = ["words"] * bool(post.body) + [roll.purpose for roll in post.unfiltered_rolls.order_by("pk")]
    return f"{post.reach}: {', '.join(parts)}"


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("fields", "posts", "lands_on"),
    [
        (WORDS | ROLL | DIE, ["everyone: words, sombra deed, free 0"], 0),
        (ROLL | BLIND_DIE, ["everyone: sombra deed", "named: free 0"], 0),
        (BLIND_DIE, ["named: free 0"], 0),
        (WORDS | BLIND_DIE, ["everyone: words", "named: free 0"], 0),
        (WORDS | HIDDEN_ROLL, ["everyone: words", "named: sombra deed"], 1),
        (HIDDEN_ROLL | BLIND_DIE, ["named: sombra deed", "named: free 0"], 0),
        (HIDDEN_ROLL | DIE | BLIND_DIE, ["everyone: free 0", "named: sombra deed", "named: free 0"], 0),
    ],
)
def test_what_is_open_goes_with_the_words_and_what_is_hidden_in_a_post_of_its_own(fields, posts, lands_on):
    table = SombraTable()
    dice = [*SUCCESS * ("trait" in fields), *(7 for name in fields if name.endswith("_notation"))]
    form = {"speaker": table.keys["Greta"], "reach": "everyone"} | fields
    sent = table.do("Greta", "new_post", table.scene, **form, dice=dice)
    written = list(Post.unfiltered.order_by("pk"))
    assert [told(post) for post in written] == posts
    assert sent.url.endswith(written[lands_on].key)
