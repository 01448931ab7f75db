"""Notes and theories, through their pages."""

import re

import pytest

from rolnegro.campaigns.models import Role
from rolnegro.case.models import Knowledge
from rolnegro.case.theories import actions
from rolnegro.case.theories.models import LONGEST_TEXT, MOST_LINKS, Note, Theory
from rolnegro.case.theories.picker import OFFERED
from rolnegro.characters.models import Character
from rolnegro.common.forms.stories import RICH
from tests.case.table import prepare_many
from tests.case.theories.writing import GROUP, PRIVATE, annotate, known, theorize
from tests.images.files import saved, showing
from tests.play.table import GM, text


def boxes(response):
    """Each entry on offer, and whether it is ticked."""
    found = re.findall(r'name="entries" value="\w+"( checked)?>\s*<span[^>]*>([^<]*)', response.text)
    return [(name, bool(ticked)) for ticked, name in found]


def seen(response):
    return re.search(r'name="seen" value="(\w*)"', response.text)[1]


def test_a_note_is_read_by_whom_its_author_chose_and_by_the_gm(table):
    key = known(table, "La llave", "Greta", "Lourdes")
    annotate(table, "Greta", key, "Huele a sal")
    annotate(table, "Greta", key, "Lourdes miente", PRIVATE)

    for who in ("Greta", GM):
        assert re.search(
            "Huele a sal.*the GM reads it too Lourdes miente", table.read(who, "case_entry", key.key)
        )
    assert "Huele a sal" in table.read("Lourdes", "case_entry", key.key)
    assert "miente" not in table.read("Lourdes", "case_entry", key.key)
    table.rebuffed("Fabian", "add_case_note", key.key, body="¿Qué llave?", reach=GROUP, status=404)


def test_a_note_is_edited_made_private_and_deleted(table):
    key = known(table, "La llave")
    note = annotate(table, "Greta", key, "Huele a sal")

    table.do("Greta", "edit_case_note", note, body="Huele a brea", reach=PRIVATE)
    assert "Huele a brea" in table.read("Greta", "case_entry", key.key)
    assert "Huele" not in table.read("Lourdes", "case_entry", key.key)

    for _tap in range(2):
        table.do("Greta", "delete_case_note", note, form_key="twice")
    assert not Note.unfiltered.exists()


def test_a_private_theory_follows_its_authors_character(table):
    theory = theorize(table, "Greta", "Fue el hijo", reach=PRIVATE)
    assert table.get("Lourdes", "theory", theory).status_code == 404

    Character.objects.filter(key=table.keys["Greta"]).update(player=table.members["Lourdes"])

    assert "Fue el hijo" in table.read("Lourdes", "theory", theory)
    assert table.get("Lourdes", "edit_theory", theory).status_code == 404


def test_a_spectator_reads_no_theory_and_the_gm_can_keep_one(table):
    table.seat("Mirón", Role.SPECTATOR)
    theorize(table, "Greta", "Fue el hijo")
    theorize(table, GM, "Fue la viuda", reach=PRIVATE)

    assert "Fue" not in table.read("Mirón", "theories")
    assert "viuda" not in table.read("Greta", "theories")
    assert re.search("Fue la viuda.*The GM alone.*Fue el hijo", table.read(GM, "theories"))


def test_a_linked_entry_appears_when_its_reader_learns_it(table):
    key, letter = known(table, "La llave"), known(table, "La carta", "Greta")
    theory = theorize(table, "Greta", "Fue el hijo", key, letter)
    assert "La llave" in table.read("Lourdes", "theory", theory)
    assert "La carta" not in table.read("Lourdes", "theory", theory)

    table.give(letter, "Lourdes")

    assert "La carta" in table.read("Lourdes", "theory", theory)
    assert "Fue el hijo" in table.read("Lourdes", "case_entry", letter.key)


def test_editing_changes_the_links_and_keeps_those_that_the_author_no_longer_knows(table):
    key, letter, door = (known(table, title) for title in ("La llave", "La carta", "La puerta"))
    theory = theorize(table, "Greta", "Fue el hijo", key, letter)
    Knowledge.unfiltered.filter(part__entry=letter, character__key=table.keys["Greta"]).delete()
    assert boxes(table.get("Greta", "edit_theory", theory)) == [("La llave", True), ("La puerta", False)]

    table.do("Greta", "edit_theory", theory, title="Fue la hija", reach=GROUP, entries=[door.key])

    assert re.search("Fue la hija.*La carta La puerta See", table.read("Lourdes", "theory", theory))


def test_a_deleted_entry_takes_its_notes_as_the_gm_is_warned_and_leaves_its_theories(table):
    key = known(table, "La llave")
    annotate(table, "Greta", key, "Huele a sal")
    theory = theorize(table, "Greta", "Fue el hijo", key)
    assert "keeps their own notes" in table.read(GM, "delete_case_entry", key.key)

    table.do(GM, "delete_case_entry", key.key)

    assert "Huele a sal" in table.read("Greta", "theories")
    assert "La llave" not in table.read("Greta", "theory", theory)


def test_an_unknown_entry_is_refused_as_a_missing_one_is_and_the_words_stay(table):
    key, letter = known(table, "La llave"), known(table, "La carta", "Greta")
    form = {"title": "Fue el hijo", "body": "Por la herencia", "reach": GROUP}

    unknown, missing = (
        table.rebuffed("Lourdes", "new_theory", entries=[key.key, other], **form)
        for other in (letter.key, "nada")
    )

    assert text(unknown) == text(missing)
    assert "no longer in your file" in text(unknown)
    assert "Por la herencia" in unknown.text
    assert boxes(unknown) == [("La llave", True)]


def test_a_second_tab_is_shown_the_newer_text_before_it_saves_over_it(table):
    theory = theorize(table, "Greta", "Fue el hijo", body="Por la herencia")
    form = {"title": "Fue el hijo", "reach": GROUP, "seen": seen(table.get("Greta", "edit_theory", theory))}
    table.do("Greta", "edit_theory", theory, body="Por celos", **form)

    refused = table.rebuffed("Greta", "edit_theory", theory, body="Por miedo", **form)
    assert "What it says now Por celos" in text(refused)
    assert "Por miedo" in refused.text

    table.do("Greta", "edit_theory", theory, body="Por miedo", **form | {"seen": seen(refused)})
    assert Theory.unfiltered.get().body == "<p>Por miedo</p>"


def test_searching_with_no_script_keeps_the_words_and_the_ticks_and_saves_nothing(table):
    key, _tomb = known(table, "La llave"), known(table, "El panteón")
    known(table, "El pantano", "Lourdes")

    page = table.rebuffed(
        "Greta", "new_theory", status=200, preview="", find="PANT", body="A medias", entries=[key.key]
    )

    assert boxes(page) == [("La llave", True), ("El panteón", False)]
    assert "A medias" in page.text
    assert "errorlist" not in page.text


def test_the_choices_are_few_and_a_whole_name_finds_its_entry(table):
    prepare_many(table.members[GM], 200)

    assert len(boxes(table.get(GM, "new_theory"))) == OFFERED
    assert boxes(table.get(GM, "theory_choices", find="pista 1"))[0] == ("Pista 1", False)


def test_the_choices_begin_with_what_was_learned_last(table):
    key, _door = known(table, "La llave"), known(table, "La puerta")
    table.give(key)

    assert boxes(table.get("Greta", "new_theory")) == [("La llave", False), ("La puerta", False)]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"title": " "}, "required"),
        ({"reach": "blind"}, "no longer on offer"),
        ({"body": "a" * (LONGEST_TEXT + 1)}, "The limit is 10000"),
        ({"entries": [f"k{n}" for n in range(MOST_LINKS + 1)]}, "can link 20 entries, and this has 21"),
    ],
)
def test_a_bad_theory_is_refused_with_its_cause(table, fields, message):
    form = {"title": "Fue el hijo", "reach": GROUP, **fields}

    assert message in text(table.rebuffed("Greta", "new_theory", **form))


def test_the_limits_count_only_ones_own(table, monkeypatch):
    monkeypatch.setattr(actions, "MOST_THEORIES", 1)
    monkeypatch.setattr(actions, "MOST_NOTES_ON_AN_ENTRY", 1)
    key = known(table, "La llave")
    for who in ("Greta", "Lourdes"):
        theorize(table, who, "Fue el hijo")
        annotate(table, who, key, "Huele a sal")

    assert "Delete an old one" in text(table.rebuffed("Greta", "new_theory", title="Otra", reach=GROUP))
    assert "Add this to one" in text(
        table.rebuffed("Greta", "add_case_note", key.key, body="Otra", reach=GROUP)
    )


def test_a_picture_is_seen_by_the_readers_of_its_note_and_cannot_be_borrowed(table):
    key = known(table, "La llave")
    address = table.send("Greta", "upload_image", file=saved()).json()["src"]
    picture = RICH + showing(address.split("/")[-2])
    note = annotate(table, "Greta", key, picture, PRIVATE)
    theorize(table, "Lourdes", "Con su foto", body=picture)
    theorize(table, "Lourdes", "Con sus señas", body=f'<img src="{address}">')
    assert table.client("Lourdes").get(address).status_code == 404

    table.do("Greta", "edit_case_note", note, body=picture, reach=GROUP)

    assert table.client("Lourdes").get(address).status_code == 200
