"""The GM writes, links and deletes entries."""

from datetime import date, time

import pytest

from rolnegro.case.models import MOST_PARTS, Entry, Kind, Link
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Post
from tests.access.visits import cursor_of
from tests.factories import UserFactory
from tests.play.table import GM, text
from tests.transfer.archive.files import exported, imported


def texts(entry):
    return [part.words for part in entry.unfiltered_parts.all()]


def part_name(entry, position):
    return f"part_{entry.unfiltered_parts.get(position=position).key}"


def test_a_title_is_enough_and_the_next_form_follows(table):
    response = table.write(title="La llave", kind="document", then="another")

    assert table.client(GM).get(response.url).context["form"]["kind"].value() == "document"
    assert table.file(GM) == ["La llave"]
    assert table.file("Greta") == []


def test_a_refused_form_keeps_what_was_typed(table):
    page = table.write(send=table.rebuffed, body="De latón", gm_notes="La dejó el juez")

    assert all(words in text(page) for words in ("Give it a title.", "De latón", "La dejó el juez"))


def test_the_same_form_twice_makes_one_entry(table):
    for _ in range(2):
        table.write(title="La llave", form_key="twice")

    assert table.file(GM) == ["La llave"]


def test_a_scene_offers_nothing_of_the_case_until_there_is_something_in_it(table):
    def offers(who):
        return table.url("case_at_hand", table.scene) in table.get(who, "scene", table.scene).text

    assert not offers(GM)
    key = table.prepare("La llave")
    assert (offers(GM), offers("Greta")) == (True, False)
    table.give(key, "Greta")
    assert (offers("Greta"), offers("Lourdes")) == (True, False)


def test_a_new_person_is_a_hidden_character_whose_name_the_entry_follows(table):
    table.write(kind="person", title="El juez")
    judge = Entry.unfiltered.get().character
    assert (judge.name, judge.listed, judge.player) == ("El juez", False, None)

    Character.objects.filter(pk=judge.pk).update(name="Don Ramón")
    assert table.file(GM, q="ramon") == ["Don Ramón"]


def test_a_person_with_a_characters_name_is_that_character_and_only_once(table):
    table.write(kind="person", title="greta")

    assert Entry.unfiltered.get().character.key == table.keys["Greta"]
    assert Character.objects.count() == len(table.names)
    assert "already in the case file" in text(table.write(send=table.rebuffed, kind="person", title="Greta"))


def test_only_an_event_keeps_a_date_and_it_survives_the_archive(table):
    dated = {"day": "1921-03-04", "hour": "23:30"}
    table.write(kind="clue", title="La llave", **dated)
    table.write(kind="event", title="El disparo", body="Se oyó en el café", **dated)
    imported(exported(table.campaign, by=table.members[GM]), UserFactory())

    copy = Entry.unfiltered.exclude(campaign=table.campaign).order_by("pk")
    assert [(one.day, one.hour) for one in copy] == [(None, None), (date(1921, 3, 4), time(23, 30))]
    assert texts(copy[1]) == ["se oyo en el cafe"]


def test_parts_are_added_one_by_one_and_removed_by_emptying_them(table):
    key = table.prepare("La llave", "uno", "dos")
    table.write(key, more="tres")
    assert texts(key) == ["uno", "dos", "tres"]

    table.give(key, "Greta", parts=[2])
    table.write(key, **{part_name(key, 1): ""})
    assert texts(key) == ["uno", "tres"]
    assert "Take it back first" in text(table.write(key, table.rebuffed, **{part_name(key, 1): ""}))


def test_parts_have_a_stated_limit(table):
    key = table.prepare("La llave", *["algo"] * MOST_PARTS)

    assert f"at most {MOST_PARTS} parts" in text(table.write(key, table.rebuffed, more="una más"))
    assert len(texts(key)) == MOST_PARTS


def test_a_second_tab_is_stopped_once_and_neither_loses_a_part(table):
    key = table.prepare("La llave", "uno", "dos")
    second = part_name(key, 1)
    stale = {"kind": "clue", "title": "La llave", "body": "mío", second: "dos y más"}
    stale["seen"] = table.get(GM, "edit_case_entry", key.key).context["form"]["seen"].value()
    table.write(key, body="suyo", more="tres", **{second: ""})

    page = table.rebuffed(GM, "edit_case_entry", key.key, **stale)
    assert all(words in text(page) for words in ("mío", "suyo", "dos y más", "tres"))
    table.do(GM, "edit_case_entry", key.key, **page.context["form"].data.dict() | {"form_key": "again"})
    assert texts(key) == ["mio", "tres", "dos y mas"]


@pytest.mark.parametrize(
    ("change", "moves"),
    [({"body": "De oro"}, True), ({"title": "El llavín"}, True), ({"gm_notes": "Ojo"}, False)],
)
def test_an_edit_reaches_the_open_pages_of_those_who_know_what_changed(table, change, moves):
    key = table.prepare("La llave", "De latón")
    table.give(key, "Greta")

    def cursors():
        return [cursor_of(table.get(who, "scene", table.scene).text) for who in ("Greta", "Lourdes")]

    before = cursors()
    table.write(key, **change)

    assert [old != new for old, new in zip(before, cursors(), strict=True)] == [moves, False]
    assert (next(iter(change.values())) in table.read("Greta")) == moves


def test_linking_again_changes_the_link_and_an_entry_is_not_linked_to_itself(table):
    key, door = table.prepare("La llave"), table.prepare("La puerta", kind=Kind.PLACE)
    table.do(GM, "link_case_entry", key.key, other=door.key, label="abre")
    table.do(GM, "link_case_entry", door.key, other=key.key, label="cierra", gm_only="on")
    table.rebuffed(GM, "link_case_entry", key.key, other=key.key)

    link = Link.unfiltered.get()
    assert (link.label, link.gm_only) == ("cierra", True)
    for _ in range(2):
        table.do(GM, "remove_case_link", link.key, form_key="twice")
    assert not Link.unfiltered.exists()


def test_deleting_an_entry_takes_its_cards_and_leaves_the_story_and_the_character(table):
    judge = table.prepare("El juez", "Cojea", kind=Kind.PERSON)
    table.give(judge, words="Llaman a la puerta.")
    bare = table.give(judge, "Greta").post
    assert "It has been given" in table.read(GM, "delete_case_entry", judge.key)
    for _ in range(2):
        table.do(GM, "delete_case_entry", judge.key, form_key="twice")

    scene = table.read("Greta")
    assert "Llaman a la puerta." in scene
    assert "Cojea" not in scene
    assert Post.unfiltered.get(pk=bare.pk).removed == "whole"
    assert Character.objects.filter(name="El juez").exists()
