import json
from html import escape
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.richtext.plain import to_text
from rolnegro.transfer.threads.reading.files import MOST_BYTES, read
from rolnegro.transfer.threads.reading.repeats import fingerprint
from rolnegro.transfer.threads.reading.rolls import rolls_in
from tests.transfer.threads.samples import CLIMB, OPENING, PAGE, TEXT, TOP, WHISPER, read_texts

HEAD = "01/02/2024, 10:00\nAna\n\n"
QUICK = settings(max_examples=40, derandomize=True, deadline=None)


def test_the_command_prints_each_post_with_madrids_offset(tmp_path):
    (file := tmp_path / "hilo.txt").write_bytes(TEXT.encode())
    call_command("read-thread", file, stdout=(out := StringIO()))
    first, second, third = json.loads(out.getvalue())
    assert first == {
        "author": "Director",
        "posted_at": "2024-03-07T21:05:00+01:00",
        "gm_only": False,
        "body": "La lámpara del faro se apagó.",
        "notes": "¿Quién sube?",
        "rolls": [],
    }
    assert second["posted_at"] == third["posted_at"] == "2024-07-08T09:41:00+02:00"
    assert second["rolls"] == [
        {"hidden": False, "text": "Motivo: Trepar\nTirada: 1d20\nResultado: 9 [9]"},
        {"hidden": True, "text": "Motivo: Escuchar\nTirada: 2d6\nResultado: 7 [4, 3]"},
    ]
    assert (third["author"], third["gm_only"], third["body"]) == ("Íñigo", True, "Escondo el catalejo.")
    with pytest.raises(CommandError, match="not a time zone"):
        call_command("read-thread", file, zone="Madrid")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_any_encoding_and_line_ending_reads_the_same(encoding):
    for end in ("\r\n", "\r", " \n"):
        assert read([("file0", TEXT.replace("\n", end).encode(encoding))]) == read_texts(TEXT)


def test_a_saved_page_is_the_same_thread_with_its_bold_and_italics():
    page, text = read_texts(PAGE), read_texts(TEXT)
    assert list(map(fingerprint, page.posts)) == list(map(fingerprint, text.posts))
    assert page.posts[1].body == "<p><b>- ¡Yo!</b> - dice, y piensa: <i>qué remedio</i>.</p>"
    assert (page.title, page.remarks, page.posts[1].rolls) == ("1. El faro", [], text.posts[1].rolls)


def test_deep_or_active_markup_leaves_only_its_words():
    wild = "<b><span>" * 500 + '<a href="javascript:x()">hola</a><script>x()</script><img src="//x/y.png">'
    thread = read_texts(PAGE.replace("Escondo el catalejo.", wild))
    assert thread.posts[2].body == "<p><b>hola</b></p>"
    assert [one.text for one in thread.remarks] == ["//x/y.png"]


def test_what_is_not_understood_is_kept_and_listed():
    thread = read_texts(f"Menú\n{HEAD}Hola\n31/02/2024, 10:00\n- Tiradas (1)\nAdiós\nSólo para el director")
    (post,) = thread.posts
    assert to_text(post.body) == "Hola\n31/02/2024, 10:00\nAdiós\nSólo para el director"
    assert (post.rolls, post.gm_only, post.stays_private) == ((), False, True)
    assert [one.line for one in thread.remarks] == [1, 6, 7, 8, 9]


@pytest.mark.parametrize(
    "lines",
    [
        ["Tirada oculta", "Motivo: a", "Tirada: 1d6", "Tirada: 1d8", "Daño: 3"],
        ["Motivo: a", "Tirada oculta", "Tirada: 1d6", "Resultado: 3"],
        ["Motivo: a", "Tirada: 1d6", "Tirada oculta", "Resultado: 3"],
        ["Motivo: a", "Tirada: 1d6", "Resultado: 3", "Tirada oculta"],
    ],
)
def test_a_hidden_roll_is_hidden_wherever_its_mark_is(lines):
    shown = [line for roll in rolls_in(lines) if roll.hidden for line in roll.lines]
    assert shown == [line for line in lines if line != "Tirada oculta"]


def test_a_post_with_only_a_hidden_roll_stays_private():
    assert read_texts(f"{HEAD}- Tiradas (1)\nTirada oculta\nTirada: 1d6").posts[0].stays_private


def test_overlaps_add_nothing_and_twins_both_come_in():
    whole = read_texts(OPENING + CLIMB + CLIMB + WHISPER).posts
    assert len(whole) == 4
    assert read_texts(CLIMB + CLIMB + WHISPER, OPENING + CLIMB).posts == whole
    assert read_texts(TOP + OPENING + CLIMB + TOP + CLIMB + CLIMB + WHISPER).posts == whole
    assert (
        len(read_texts(TEXT, PAGE).posts) == len(read_texts(PAGE, PAGE.replace("faro", "puerto")).posts) == 3
    )
    assert len(read_texts(PAGE, PAGE.replace("msj3", "msj4")).posts) == 4


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"hola", "No post was found"),
        (b"%PDF-1.7", "neither plain text"),
        (HEAD.encode() + b"a" * 100_001, "line 1 is longer"),
        (b"<html>" + b"<!--" * 30_000, "damaged"),
        (bytes(MOST_BYTES + 1), "20 MB"),
    ],
    ids=["empty", "pdf", "long", "unfinished", "big"],
)
def test_a_refusal_names_its_cause(data, reason):
    with pytest.raises(Refused, match=reason):
        read([("hilo", data)])


WORDS = st.text("abñé<&\"'-:", min_size=1, max_size=8)


@QUICK
@given(st.lists(st.tuples(WORDS, st.booleans(), WORDS, WORDS), min_size=1, max_size=5), st.booleans())
def test_posts_of_one_minute_come_back_whole_and_in_order(posts, as_page):
    def written(name, private, body, notes):
        mark = "Sólo para el director" * private
        if not as_page:
            return f"01/02/2024, 10:00\n{name}\n{mark}\n{body}\nNotas de juego\n{notes}\n"
        parts = {"fecha": "01/02/2024, 10:00", "pj": name, "otro": mark, "texto": body, "notas": notes}
        inner = "".join(f'<div class="{part}">{escape(text)}</div>' for part, text in parts.items())
        return f'<div class="mensaje">{inner}</div>'

    text = "".join(written(*post) for post in posts)
    found = read_texts(text, text).posts
    assert [(one.author, one.gm_only, to_text(one.body), to_text(one.notes)) for one in found] == posts


@QUICK
@given(st.lists(st.sampled_from([*filter(None, TEXT.splitlines()[6:]), "<b>" * 60]), max_size=25))
def test_no_line_of_a_story_is_lost_in_any_order(lines):
    posts = read_texts(HEAD + "\n".join(line for line in lines if "2024" not in line)).posts
    kept = "\n".join(
        [to_text(posts[0].body + posts[0].notes), *(x for one in posts[0].rolls for x in one.lines)]
    )
    marks = ("2024", "Cargando", "Notas de", "Tiradas", "oculta", "Sólo")
    for line in lines:
        assert any(mark in line for mark in marks) or kept.count(line) >= lines.count(line)
    assert not is_too_deep(posts[0].body)
