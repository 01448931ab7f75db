"""Mentioning an entry: who gets a link, what is suggested, and where the entry says that it was mentioned."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.campaigns.models import Role
from rolnegro.case.mentions import places
from rolnegro.case.models import Entry, Kind
from rolnegro.characters.models import Character
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification
from tests.access.visits import cursor_of
from tests.factories import make_character
from tests.play.table import GM
from tests.scenes.passages.writing import only_for, p, swap, write
from tests.scenes.unpublished.preparing import publish, save


def links(table, who):
    """The words and the entry's key of each mention that is a link on the scene's page."""
    page = table.get(who, "scene", table.scene).text
    found = re.findall(r'<a class="mention" href="[^"]*/(\w+)/" data-drawer>([^<]*)</a>', page)
    return [(words, key) for key, words in found]


def known(table, title, *names, **fields):
    entry = table.prepare(title, "Algo.", **fields)
    table.give(entry, *names)
    return entry


def suggested(table, who, typed=""):
    return table.get(who, "entries_to_mention", q=typed).json()


def mentions_on_its_page(table, who, entry):
    return table.read(who, "case_entry", entry.key).partition("Where it is mentioned")[2]


def test_a_mention_typed_by_hand_is_a_link_for_whoever_knows_the_entry_and_notifies_nobody(table):
    letter = known(table, "Carta de Ávila", "Greta")
    passes.gather()
    told = Notification.objects.count()
    table.post("Greta", "Leo la @carta de avila, despacio.", notes="La @Carta de Ávila.")
    passes.gather()

    expected = [("@carta de avila", letter.key), ("@Carta de Ávila", letter.key)]
    assert links(table, "Greta") == links(table, GM) == expected
    assert p("Leo la @carta de avila, despacio.") in table.get("Lourdes", "scene", table.scene).text
    assert Notification.objects.count() == told
    table.do(GM, "view_as", character=table.keys["Lourdes"])
    assert (links(table, GM), suggested(table, GM)) == ([], [])


def test_it_becomes_a_link_on_an_open_page_when_the_entry_is_learned_elsewhere(table):
    letter = table.prepare("Carta", "Algo.")
    table.post(GM, "Hay una @Carta.")
    table.do(GM, "new_scene", title="El faro", cast=[table.keys["Lourdes"]])
    before = cursor_of(table.get("Lourdes", "scene", table.scene).text)

    table.give(letter, scene=table.campaign.scenes.latest("pk").key)

    assert cursor_of(table.get("Lourdes", "scene", table.scene).text) != before
    assert (links(table, "Lourdes"), links(table, "Greta")) == ([("@Carta", letter.key)], [])


def test_a_player_cannot_mention_an_entry_that_they_do_not_know(table):
    letter = known(table, "Carta", "Greta")
    table.post("Lourdes", "¿Y la @Carta?")
    assert links(table, "Greta") == links(table, GM) == []
    assert mentions_on_its_page(table, GM, letter) == ""


def test_it_survives_a_rename_and_an_edit_though_another_entry_takes_the_title(table):
    letter = known(table, "Carta")
    key = write(table, "Greta", p("Leo la @Carta."))
    Entry.unfiltered.filter(pk=letter.pk).update(title="Testamento")
    other = known(table, "Carta")
    swap(table, "Greta", key, "Leo", "Quemo")

    assert links(table, "Lourdes") == [("@Carta", letter.key)]
    assert "Quemo la @Carta." in mentions_on_its_page(table, "Lourdes", letter)
    assert mentions_on_its_page(table, "Lourdes", other) == ""


def test_each_reader_gets_the_longest_title_that_they_know_and_a_character_is_still_called(table):
    letter, torn = known(table, "Carta"), known(table, "Carta rota", "Greta")
    diary = known(table, "Lourdes y su diario", "Greta")
    table.post(GM, "La @Carta rota y @Lourdes y su diario.")
    passes.gather()

    assert links(table, "Greta") == [("@Carta rota", torn.key), ("@Lourdes y su diario", diary.key)]
    assert links(table, "Lourdes") == [("@Carta", letter.key)]
    assert Notification.objects.filter(member=table.members["Lourdes"], kind="mention").exists()
    assert [bool(mentions_on_its_page(table, who, letter)) for who in ("Greta", "Lourdes")] == [False, True]


def test_a_person_is_mentioned_by_their_characters_present_name(table):
    watchman = make_character(table.members[GM], None, "El sereno")
    person = known(table, "El sereno", "Greta", kind=Kind.PERSON)
    Entry.unfiltered.filter(pk=person.pk).update(character=watchman)
    Character.objects.filter(pk=watchman.pk).update(name="Don Braulio")
    table.post("Greta", "Busco a @Don Braulio.")

    assert suggested(table, "Greta", "brau") == ["Don Braulio"]
    assert links(table, "Greta") == [("@Don Braulio", person.key)]


def test_suggestions_are_a_few_known_titles_with_a_word_that_starts_so(table):
    for title in ("La carta", "Cartón", "Descarte"):
        known(table, title, "Greta")
    for number in range(7):
        table.prepare(f"Carta {number}")
    table.seat("La visita", Role.SPECTATOR)

    assert suggested(table, "Greta", "CART") == ["Cartón", "La carta"]
    assert suggested(table, GM, "cart") == [f"Carta {number}" for number in range(6)]
    assert suggested(table, "Lourdes") == suggested(table, "La visita") == suggested(table, GM, "\0%") == []


def test_an_entry_lists_only_the_posts_and_passages_that_its_reader_reads(table):
    letter = known(table, "Carta")
    table.post(GM, "Abierta @Carta.")
    table.post(GM, "Privada @Carta.", reach="named", recipients=[table.keys["Greta"]])
    write(table, GM, p("Llueve."), only_for(table, "Reservada @Carta.", "Greta"))
    table.do(GM, "delete_post", write(table, GM, p("Borrada @Carta.")))
    swap(table, GM, write(table, GM, p("Corregida @Carta.")), "@Carta", "nada")
    waiting = save(table, "Pendiente @Carta.")

    def listed(who):
        return re.findall(r"(\w+) @Carta", mentions_on_its_page(table, who, letter))

    assert listed("Greta") == listed(GM) == ["Reservada", "Privada", "Abierta"]
    assert listed("Lourdes") == ["Abierta"]
    publish(table, waiting)
    assert listed("Lourdes") == ["Pendiente", "Abierta"]


def test_many_mentions_come_in_pages(table):
    letter = known(table, "Carta")
    for number in range(places.PAGE_SIZE + 1):
        table.post(GM, f"Vez {number} @Carta.")

    assert mentions_on_its_page(table, "Greta", letter).count("Vez") == places.ON_THE_ENTRY
    first, second = (table.read("Greta", "entry_mentions", letter.key, page=page) for page in (1, 2))
    assert (first.count("Vez"), "Earlier posts" in first) == (places.PAGE_SIZE, True)
    assert (re.findall(r"Vez \d+", second), "Earlier posts" in second) == (["Vez 0"], False)


def test_a_preview_has_the_link_but_not_through_the_eyes_of_another(table):
    letter = known(table, "Carta", "Greta")
    form = {
        "body": "La @Carta.",
        "speaker": "director",
        "reach": "named",
        "recipients": table.keys["Lourdes"],
    }
    own, theirs = (
        table.send(GM, "new_post", table.scene, proof=who, **form) for who in ("1", form["recipients"])
    )
    assert (letter.key in own.text, letter.key in theirs.text) == (True, False)


def test_a_page_takes_one_query_for_all_its_mentions_and_none_without_any(table):
    for title in ("Carta", "Llave"):
        known(table, title)

    def count_after(*bodies):
        for body in bodies:
            table.post("Greta", body)
        with CaptureQueriesContext(connection) as made:
            table.read("Greta")
        return len(made)

    count_after("Nada.")  # The cards are read, and what is fetched only once is fetched.
    without = count_after("Nada.")
    assert count_after("La @Carta.") == count_after("La @Llave.", "La @Carta y la @Llave.") == without + 1
