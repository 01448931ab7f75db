import gettext
from pathlib import Path

import allauth
import django
from django import forms
from django.utils import translation

from rolnegro.translation.catalogue import SPANISH, faults
from rolnegro.translation.extraction import ROOT, marked_messages, templates
from rolnegro.translation.unmarked import unmarked_text


def test_every_marked_string_is_in_spanish():
    found = list(faults(SPANISH, marked_messages()))
    assert not found, "\n".join(["Run `make messages`, translate, and run it again.", *found])


def test_every_word_in_a_template_is_marked():
    found = [
        f"{path.relative_to(ROOT)}: {text!r}"
        for path in templates()
        for text in unmarked_text(path.read_text())
    ]
    assert not found, "\n".join(['Mark these for translation, or with translate="no".', *found])


def test_our_wording_of_a_library_message_wins():
    with translation.override("es"):
        assert forms.IntegerField().error_messages["invalid"] == "Escribe un número entero."


def test_the_libraries_still_have_the_messages_that_we_reword():
    folders = [
        Path(django.__file__).parent / "conf/locale",
        Path(django.__file__).parent / "contrib/auth/locale",
        Path(allauth.__file__).parent / "locale",
    ]
    theirs = [gettext.translation("django", folder, ["es"]) for folder in folders]
    reworded = [m.text for m, path in marked_messages().items() if path.name == "library_messages.py"]
    assert reworded

    def is_theirs(text):
        return any({each.gettext(text), each.ngettext(text, text, 1)} != {text} for each in theirs)

    assert [text for text in reworded if not is_theirs(text)] == []
