import pytest

from rolnegro.decoding import NotText, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
@pytest.mark.parametrize("text", ["¿Qué pasó, Íñigo?", "“It’s late,” she said…", "—Así no —dijo."])
def test_a_text_reads_the_same_in_any_encoding(text, encoding):
    assert decode(f"{text}\r\n\r".encode(encoding)) == f"{text}\n\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xfea"])
def test_other_bytes_are_no_text(data):
    with pytest.raises(NotText):
        decode(data)
