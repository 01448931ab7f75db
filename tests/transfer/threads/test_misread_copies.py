"""Copies with the oddities of real pages and clipboards."""

import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from rolnegro.common.richtext.plain import to_text
from rolnegro.transfer.threads.reading.files import read
from tests.transfer.threads.samples import (
    CLIMB,
    FOOTERS,
    OPENING,
    PAGE,
    TEXT,
    TOP,
    WHISPER,
    copy_of,
    read_texts,
    said,
)

COPIES = Path(__file__).parent / "copies"


def printed(file, *fields):
    call_command("read-thread", COPIES / file, stdout=(out := StringIO()), stderr=StringIO())
    return [tuple(post[field] for field in fields) for post in json.loads(out.getvalue())]


def bodies(thread):
    return [to_text(post.body) for post in thread.posts]


def test_a_windows_file_with_no_break_spaces_keeps_its_accents():
    assert printed("thread-windows.txt", "body") == [("La\xa0situación\xa0es grave.\xa0Vamos\xa0ya.",)]


def test_a_blank_line_after_the_date_means_no_name():
    assert printed("thread-no-name.txt", "author", "body") == [
        ("", "Tres días sin agua\n\nEl embalse amanece vacío y nadie en el pueblo quiere hablar de ello."),
        ("", "- ¿Quién anda ahí?\n\nLa voz sube desde el fondo de la compuerta."),
        ("Nieves Otal", "Apago la linterna."),
    ]
    remarks = read([("hilo", copy_of("thread-no-name.txt"))]).remarks
    assert [(one.line, one.message) for one in remarks] == [
        (line, "This post names no character.") for line in (8, 15)
    ]


def test_a_blank_line_after_every_line_hides_no_name():
    assert read_texts(TEXT.replace("\n", "\n\n")).posts == read_texts(TEXT).posts
    page = "<html><div>07/03/2024, 21:05</div><div>Ana</div><p>Hola.</p>"
    assert read_texts(page).posts[0].author == "Ana"


def test_the_characters_loading_line_is_dropped():
    assert printed("thread-cargando-pj.txt", "author", "gm_only", "body") == [
        ("Ulpiano", False, "Bajo por la escala de hierro."),
        ("Ulpiano", True, "Me guardo la llave de la compuerta."),
    ]
    for loading in ("<span> Cargando pj</span>", "<div>Cargando pj...</div>"):
        assert read_texts(PAGE.replace("Íñigo", f"Íñigo{loading}")) == read_texts(PAGE)


def test_the_hour_that_comes_twice_keeps_its_order():
    assert printed("thread-clock-change.txt", "posted_at") == [
        ("2023-10-29T02:50:00+02:00",),
        ("2023-10-29T02:10:00+01:00",),
    ]


@pytest.mark.parametrize(
    "six", ["<strike>6</strike>", "<del>6</del>", '<a style="text-decoration: line-through">6</a>']
)
def test_a_quotation_and_a_struck_number_stay_so(six):
    page = copy_of("thread-quote-and-strike.html").decode().replace("<strike>6</strike>", six)
    assert read_texts(page).posts[0].body == (
        "<blockquote><p>Yo abrí la compuerta.</p></blockquote><p>Eso lo dijiste tú.</p><p>Balas: <s>6</s>4</p>"
    )


def test_plain_text_marks_a_quotation_and_a_struck_number():
    assert printed("thread-quote-and-strike.html", "body", "notes") == [
        ("> Yo abrí la compuerta.\n\nEso lo dijiste tú.\n\nBalas: ~~6~~4", "Sigo mañana.")
    ]


@pytest.mark.parametrize("footer", FOOTERS)
@pytest.mark.parametrize("last", [OPENING, CLIMB, WHISPER], ids=["notes", "rolls", "story"])
def test_a_footer_is_listed_and_left_out_of_every_page(last, footer):
    thread = read_texts(TOP + last + footer + TOP + said("23:00", "Fin.", day=30, month=12) + footer)
    assert thread.posts == read_texts(last + said("23:00", "Fin.", day=30, month=12)).posts
    assert [one.text for one in thread.remarks] == 2 * [line for line in footer.split("\n") if line]


@pytest.mark.parametrize("footer", [FOOTERS[0], FOOTERS[1], FOOTERS[3]])
def test_a_footer_is_left_out_between_pages_that_were_copied_without_their_heading(footer):
    thread = read_texts(OPENING + footer + CLIMB + footer + WHISPER)
    assert thread.posts == read_texts(OPENING + CLIMB + WHISPER).posts
    assert [one.text for one in thread.remarks] == 2 * [line for line in footer.split("\n") if line]


@pytest.mark.parametrize(
    "story",
    ["Aviso legal\n\nNo pasar.", "Cuento\n\n1 2 3", "Leo\n\nPágina 3", "Página 1 de 3\n\nQuerida Ana:"],
)
def test_within_a_page_only_the_sites_own_lines_end_a_post(story):
    assert bodies(read_texts(said("10:00", story) + said("11:00", "Fin."))) == [story, "Fin."]


def test_a_menu_that_is_above_the_posts_is_no_part_of_the_last():
    assert bodies(read_texts(f"Escenas del juego\n{said('10:00', 'Hola')}Escenas del juego")) == ["Hola"]


@pytest.mark.parametrize(
    "story",
    [
        "Siguiente\n\nGritó el conserje.",
        "Un cartel:\n\n© 1987 Ediciones Faro",
        "Cuento\n1\n2\n3",
        "Os veo en Comunidad Umbría",
    ],
)
def test_a_story_that_only_looks_like_a_footer_is_kept(story):
    assert bodies(read_texts(said("10:00", story))) == [story]


def test_pages_pasted_latest_first_are_put_in_order():
    first, second, third = (said(f"1{hour}:00", f"Hora {hour}.") for hour in (1, 2, 3))
    in_order = ["Hora 1.", "Hora 2.", "Hora 3."]
    assert bodies(read_texts(TOP + third + TOP + first + second)) == in_order
    assert bodies(read_texts(first + third, first + second + third)) == in_order
    assert bodies(read_texts(third + first + second)) == ["Hora 3.", "Hora 1.", "Hora 2."]


def test_a_post_edited_between_two_files_comes_once_and_its_other_words_are_listed():
    thread = read_texts(OPENING + WHISPER, OPENING + WHISPER.replace("Escondo el catalejo", "Huyo"))
    assert bodies(thread)[1:] == ["Huyo."]
    assert [one.text for one in thread.remarks] == ["Escondo el catalejo."]


def test_two_posts_of_one_name_and_minute_on_either_side_of_a_page_break_both_come():
    thread = read_texts(said("10:00", "Uno.") + said("11:00", "Ves a Ana."), said("11:00", "Ves a Luis."))
    assert bodies(thread) == ["Uno.", "Ves a Ana.", "Ves a Luis."]


def test_a_post_that_one_saved_page_holds_twice_comes_once():
    assert len(read_texts(PAGE + PAGE[PAGE.index('<div class="mensaje" id="msj3"') :]).posts) == 3
