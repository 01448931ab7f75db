"""A writer previews a post as each of its readers."""

import re

import pytest

from rolnegro.characters.models import Character
from tests.access.visits import ONE_USE
from tests.languages.tongues import second_character, spoken, teach, with_languages
from tests.play.table import GM, text
from tests.replays import replayed

NOTHING = "They get none of these words, and no sign that there were any."


@pytest.fixture
def table(db):
    """Greta knows Russian, and Lourdes does not."""
    return replayed(with_languages)


def preview(table, who, eyes, body, **form):
    form = {"speaker": table.keys.get(who, "director"), "reach": "everyone", "body": body, **form}
    return table.rebuffed(who, "new_post", table.scene, status=200, proof=table.keys.get(eyes, eyes), **form)


def shown(page):
    """The previewed post's words."""
    return text(type(page)(re.search(r'(?s)id="proof"[^>]*>(?:.*?</header>)?(.*?)<form', page.text)[1]))


def only_for(table, name, words, around="<p>Aloud.</p>"):
    return f'<!--rich-->{around}<aside data-for="{table.keys[name]}"><p>{words}</p></aside>'


def test_the_gm_previews_what_each_reader_then_gets(table):
    body = spoken(table, "Tovarich", unnamed=True) + only_for(
        table, "Lourdes", "Psst", around=""
    ).removeprefix("<!--rich-->")
    seen = {who: shown(preview(table, GM, who, body)) for who in ("Greta", "Lourdes", "anyone")}
    assert seen == {
        "Greta": "Aloud. In Russian, which the rest do not recognise Tovarich",
        "Lourdes": "Aloud. Something is said in a foreign tongue. Only for Lourdes (and the GM) Psst",
        "anyone": "Aloud. Something is said in a foreign tongue.",
    }
    table.post(GM, body)
    for who in table.names:
        assert f"{seen[who]} Options" in table.read(who).replace(" Quote the passage", "")


def test_the_whole_text_stays_in_the_box(table):
    page = preview(table, GM, "Lourdes", spoken(table, "Tovarich"))
    assert page.context["form"]["body"].value() == spoken(table, "Tovarich")
    assert "Tovarich" in page.text.partition('id="composer"')[2]


def test_a_players_preview_does_not_tell_who_knows_a_language(table):
    def page():
        return ONE_USE.sub("", preview(table, "Greta", "Lourdes", spoken(table, "Tovarich")).text)

    ignorant = page()
    teach(table, "Lourdes", "Russian")
    assert page() == ignorant
    assert shown(preview(table, "Greta", "Lourdes", spoken(table, "Tovarich"))) == (
        "Aloud. If they know Russian: In Russian Tovarich If they do not: Something is said in Russian."
    )


def test_a_players_preview_does_not_tell_of_a_hidden_character(table):
    def page(eyes):
        return ONE_USE.sub("", preview(table, "Greta", eyes, spoken(table, "Tovarich")).text)

    before = page("Lourdes"), page("nobody")
    second_character(table, "Lourdes", "Boris", "Russian")
    Character.objects.filter(name="Boris").update(listed=False)
    table.restage("Greta", "Lourdes", "Boris")
    assert (page("Lourdes"), page("Boris")) == before


def test_a_reader_understands_through_any_of_their_characters_who_gets_the_post(table):
    second_character(table, "Lourdes", "Boris", "Russian")
    table.restage("Greta", "Lourdes", "Boris")
    body, whisper = spoken(table, "Tovarich"), {"reach": "named", "recipients": table.keys["Lourdes"]}
    assert "Tovarich" in shown(preview(table, GM, "Lourdes", body))
    assert "Tovarich" not in shown(preview(table, GM, "Lourdes", body, **whisper))


def test_those_who_would_get_nothing_are_said_to(table):
    whisper = {"reach": "named", "recipients": table.keys["Greta"]}
    assert shown(preview(table, GM, "Lourdes", "Psst", **whisper)) == NOTHING
    assert "Psst" in shown(preview(table, GM, "Greta", "Psst", **whisper))
    assert shown(preview(table, GM, "anyone", only_for(table, "Greta", "Psst", around=""))) == NOTHING


def test_a_post_that_is_the_same_for_all_offers_no_other_reader(table):
    assert "See it as" not in preview(table, GM, "1", "Llueve.").text
