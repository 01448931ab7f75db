"""A mention is an @ and a whole name."""

import pytest

from rolnegro.richtext import mentioned, with_mentions_marked

NAMES = ["Mary", "Mary Jane", "Héctor", "R&B (hijo)"]


@pytest.mark.parametrize(
    ("html", "names"),
    [
        ("<p>¡@HECTOR!</p>", {"Héctor"}),
        ("<p>@<b>mary</b>&nbsp;jane</p>", {"Mary Jane"}),
        ("<p>@Mary Janet y @r&amp;b (hijo)</p>", {"Mary", "R&B (hijo)"}),
        ('<p>Héctor, yo@hector.es, @Maryland <img src="/images/a/" alt="@Mary"></p>', set()),
    ],
)
def test_who_is_mentioned(html, names):
    assert mentioned(html, NAMES) == names


def test_a_mention_is_marked_as_it_was_written_and_never_inside_a_tag():
    assert with_mentions_marked('<p>&lt;ß @he\u0301ctor, @Nadie<img alt=" @Mary"></p>', NAMES) == (
        '<p>&lt;ß <span class="mention">@he\u0301ctor</span>, @Nadie<img alt=" @Mary"></p>'
    )
