"""A mention is an @ and a whole name."""

import pytest

from rolnegro.common.richtext.mentions import MOST_MENTIONS, Mention, mentions_in, with_mentions_marked

NAMES = [(name, name) for name in ("Mary", "Mary Jane", "Héctor", "R&B (hijo)")]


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
    assert {one.who for one in mentions_in(html, NAMES)} == names


def test_a_mention_is_marked_as_it_was_written_and_never_inside_a_tag():
    markup = '<p>&lt;ß @he\u0301ctor, @Nadie, yo@Mary, @Maryland<img alt=" @Mary"> @Mary</p>'
    assert with_mentions_marked(markup, mentions_in(markup, NAMES)) == (
        '<p>&lt;ß <span class="mention">@he\u0301ctor</span>, @Nadie, yo@Mary, @Maryland<img alt=" @Mary">'
        ' <span class="mention">@Mary</span></p>'
    )


def test_a_mention_is_quoted_unless_the_writer_makes_it_too():
    markup = "<blockquote><p>@Mary, @Héctor</p></blockquote><p>@Mary</p>"
    assert mentions_in(markup, NAMES) == (Mention("Mary", "Mary"), Mention("Héctor", "Héctor", quoted=True))


def test_a_name_keeps_the_meaning_that_it_had_in_an_earlier_version():
    earlier = [Mention("mary", "renamed"), Mention("Gone", "gone")]
    assert mentions_in("<p>@Mary</p>", NAMES, earlier) == (Mention("Mary", "renamed"),)


def test_a_text_has_only_so_many_mentions():
    gang = [(f"Matón {number}", str(number)) for number in range(MOST_MENTIONS + 1)]
    assert len(mentions_in(" ".join(f"@{name}" for name, _key in gang), gang)) == MOST_MENTIONS
