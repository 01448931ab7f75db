"""The translation checks catch each kind of fault."""

import gettext
from pathlib import Path

import polib
import pytest

from rolnegro.translation.catalogue import faults, update
from rolnegro.translation.extraction import Message, marked_messages
from rolnegro.translation.unmarked import unmarked_text

GREETING = Message("Hello, <b>%(name)s</b>")
CARDS = Message("%(n)s card", "%(n)s cards")
MESSAGES = {GREETING: Path("a.html"), CARDS: Path("b.py")}


def test_strings_are_found_in_python_and_in_templates(tmp_path):
    (tmp_path / "rolnegro").mkdir()
    (tmp_path / "rolnegro/a.py").write_text(
        '_("Daño " "grave")\npgettext_lazy("verb", "Roll")\nngettext("a die", "dice", len(x))\n_(variable)\n'
    )
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/a.html").write_text("""
        <p>{% trans %}It's {{ n }}%{% endtrans %} {{ pgettext("noun", "Roll") }}
      {{ x or _("Nobody") }} {% with label=_("Spend") %}{% endwith %}
    {% trans n=2 %}{{ n }}
       card{% pluralize %}{{ n }} cards{% endtrans %} {# {{ _("Not this") }} #}
    """)
    assert set(marked_messages(tmp_path)) == {
        Message("Daño grave"),
        Message("Roll", context="verb"),
        Message("a die", "dice"),
        Message("It's %(n)s%%"),
        Message("Roll", context="noun"),
        Message("Nobody"),
        Message("Spend"),
        CARDS,
    }


@pytest.fixture
def catalogue(tmp_path):
    path = tmp_path / "django.po"
    update(path, MESSAGES)
    edit(path, GREETING, msgstr="Hola, <b>%(name)s</b>")
    edit(path, CARDS, msgstr_plural={0: "%(n)s carta", 1: "%(n)s cartas"})
    update(path, MESSAGES)
    return path


def edit(path, message, **changes):
    entries = polib.pofile(str(path))
    vars(entries.find(message.text)).update(changes)
    entries.save()


def test_a_whole_catalogue_passes_compiles_and_does_not_change_again(catalogue):
    assert list(faults(catalogue, MESSAGES)) == []
    with catalogue.with_suffix(".mo").open("rb") as compiled:
        assert gettext.GNUTranslations(compiled).ngettext(CARDS.text, CARDS.plural, 2) == "%(n)s cartas"
    before = catalogue.read_bytes()
    update(catalogue, reversed(MESSAGES))
    assert catalogue.read_bytes() == before


@pytest.mark.parametrize(
    ("message", "changes", "fault"),
    [
        (GREETING, {"msgstr": ""}, "empty"),
        (GREETING, {"flags": ["fuzzy"]}, "fuzzy"),
        (GREETING, {"msgstr": "Hola, <b>%(nombre)s</b>"}, "placeholders differ"),
        (GREETING, {"msgstr": "Hola, <b>%(name)s"}, "placeholders differ"),
        (GREETING, {"msgstr": "Hola al 100 %, <b>%(name)s</b>"}, "placeholders differ"),
        (GREETING, {"msgstr": "Buenas, <b>%(name)s</b>"}, "not compiled"),
        (GREETING, {"msgid": "Goodbye"}, "missing"),
        (GREETING, {"msgid": "Goodbye"}, "no longer used"),
        (CARDS, {"msgstr_plural": {0: "%(n)s carta", 1: ""}}, "empty"),
        (CARDS, {"msgstr_plural": {0: "%(n)s carta", 1: "cartas"}}, "placeholders differ"),
    ],
)
def test_a_fault_is_reported(catalogue, message, changes, fault):
    edit(catalogue, message, **changes)
    assert f": {fault}" in "\n".join(faults(catalogue, MESSAGES))


def test_a_text_with_and_without_a_plural_is_reported(catalogue):
    assert "needs a context" in "\n".join(faults(catalogue, MESSAGES | {Message(CARDS.text): Path("c.py")}))


@pytest.mark.parametrize(
    ("template", "found"),
    [
        ("<p>Your turn, {{ name }}</p>", ["Your turn,"]),
        ('<img alt="A die" src="a.png"><input type="submit" value="Roll">', ["A die", "Roll"]),
        ('<b translate="no"><b>Sombra</b><br>dS</b> Toll', ["Toll"]),
        ("{% trans %}Hello{% endtrans %} again", ["again"]),
        ('<a {% if a > b %}class="on"{% endif %} title="{{ _("Go") }}">{{ n }} &middot; 3</a>', []),
        ('{# So #}<input value="code"><title>Rol Negro</title>', []),
    ],
)
def test_unmarked_words_are_found(template, found):
    assert unmarked_text(template) == found
