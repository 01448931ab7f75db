"""A thing is mentioned by an @ and its whole name, and is a link where one can be."""

import pytest

from rolnegro.common.richtext.mentions import MOST_MENTIONS, things_in, with_mentions_marked

NAMES = [(name, name) for name in ("Carta", "Carta rota", "¿Quién?", "R&B <1>", "Café")]


@pytest.mark.parametrize(
    ("html", "names"),
    [
        ("<p>¡@CARTA&nbsp; rota!</p>", {"Carta", "Carta rota"}),
        ("<p>@Carta rotas, @¿quien? y @r&amp;b &lt;1&gt;</p>", {"Carta", "¿Quién?", "R&B <1>"}),
        ("<p>@cafe\u0301</p>", {"Café"}),
        ('<p>Carta, @ Carta, yo@carta.es, @Cartas, @<img src="/images/a/" alt="@Carta"></p>', set()),
        (f"<p>{'@x ' * MOST_MENTIONS}@Carta</p>", set()),
    ],
    ids=range(5),
)
def test_which_things_are_named(html, names):
    assert {one.who for one in things_in(html, NAMES)} == names


def test_a_link_is_never_put_inside_another_or_in_the_title_of_a_spoiler():
    markup = '<details><summary>@Carta</summary><p><a href="https://a.es">@Carta</a> @R&amp;B &lt;1&gt;</p></details>'
    assert with_mentions_marked(markup, things_in(markup, NAMES), {"Carta": "/c/", "R&B <1>": "/r/"}) == (
        '<details><summary><span class="mention">@Carta</span></summary>'
        '<p><a href="https://a.es"><span class="mention">@Carta</span></a> '
        '<a class="mention" href="/r/" data-drawer>@R&amp;B &lt;1&gt;</a></p></details>'
    )
