import pytest

from rolnegro.common.decoding import Decoded, NotText, decode

POST = "12/05/2018, 20:10\r\nUlpiano\r\n\r\n"
TEXTS = [
    "¿Qué pasó, Íñigo?",
    "“It’s late,” she said…",
    "La\xa0situación\xa0es grave.\xa0Vamos\xa0ya.",
    "—Así no —dijo el capitán—. Mañana volverá a llover…",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
@pytest.mark.parametrize("text", TEXTS)
def test_a_text_reads_the_same_in_any_encoding(text, encoding):
    assert decode(f"{POST}{text}\r\n\r".encode(encoding)).text == POST.replace("\r", "") + f"{text}\n\n"


@pytest.mark.parametrize(
    "text", ['<meta charset="windows-1252"><p>Acción</p>', "😀🎲 ¡¡¡¡!!!! ★★★ ──────── ñ"]
)
def test_utf_8_is_taken_for_nothing_else(text):
    assert decode(text.encode()) == Decoded(text, "utf_8")


def test_a_chosen_encoding_prevails():
    data = "—Así no —dijo.".encode("mac_roman")
    assert decode(data, "cp1252") == Decoded("ÑAs’ no Ñdijo.", "cp1252")
    assert decode(data, "mac_roman") == Decoded("—Así no —dijo.", "mac_roman")


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ""),
        (b"\xff\xfea", "utf_16"),
        (b"ab", "utf_16"),
        (b"Acci\xf3n", "utf_8"),
    ],
)
def test_other_bytes_are_no_text(data, encoding):
    with pytest.raises(NotText):
        decode(data, encoding)
