"""Greta knows Russian, and Lourdes does not. Nobody knows the other language."""

from rolnegro.common.richtext.passages import WrittenPassage, with_passages
from rolnegro.common.richtext.plain import as_html
from rolnegro.languages.actions import add_languages, set_fluencies
from tests.access.roles import GM


def languages(w):
    add_languages(w.by(GM), [w.secret("language"), w.secret("unnamed")])
    russian, other = w.members[GM].campaign.languages.order_by("pk").values_list("key", flat=True)
    set_fluencies(w.by(GM), [(w.keys["greta"], russian)])
    w.keys |= {"russian": russian, "tongue": other, "lourdes_knows_russian": f"{w.keys['lourdes']}:{russian}"}


def spoken(w):
    passages = [
        WrittenPassage(as_html(w.secret("said_in_russian")), language=w.keys["russian"]),
        WrittenPassage(
            as_html(w.secret("said_in_a_foreign_tongue")), language=w.keys["tongue"], unnamed=True
        ),
    ]
    w.post(GM, "harbour", with_passages("", passages))
