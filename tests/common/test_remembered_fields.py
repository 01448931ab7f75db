import pytest
from django import forms
from django.utils import translation
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy

from rolnegro.common.caches.memory import Memory
from rolnegro.common.upload_limits import MEGABYTE

USUAL = {"label": "Quién", "choices": [("a", "Ana"), (1, "<b>Uno</b>")]}


def drawn(form_options=None, **options):
    form = forms.Form(**form_options or {})
    form.fields["who"] = forms.ChoiceField(**USUAL | options)
    return form["who"].as_field_group()


@pytest.mark.parametrize(
    "options",
    [
        {"label": "Cuál"},
        {"help_text": "Elige."},
        {"initial": "a"},
        {"disabled": True},
        {"choices": [("a", "Secreta"), (1, "<b>Uno</b>")]},
        {"choices": [("a", "Ana"), (True, "<b>Uno</b>")]},
        {"choices": [("a", "Ana"), (1, mark_safe("<b>Uno</b>"))]},
        {"choices": lambda: [("b", "Berta")]},
        {"widget": forms.RadioSelect},
        {"widget": forms.Select({"class": "flow"})},
        {"form_options": {"prefix": "other"}},
        {"form_options": {"auto_id": "other-%s"}},
        {"form_options": {"initial": {"who": "a"}}},
        {"form_options": {"data": {"who": "nobody"}}},
    ],
)
def test_a_field_that_differs_in_anything_is_not_mistaken_for_one_drawn_before(options):
    usual = drawn()
    assert drawn(**options) != usual
    assert drawn() is usual


def test_a_field_that_carries_its_first_value_is_not_given_another_forms():
    sent_back = drawn({"data": {"who": "a", "initial-who": "1"}}, show_hidden_initial=True)
    assert 'name="initial-who" value="1"' in sent_back
    assert 'name="initial-who" value="a"' in drawn(initial="a", show_hidden_initial=True)


def test_a_field_is_drawn_in_each_language():
    drawn(label=gettext_lazy("Reason"))
    with translation.override("es"):
        assert "Motivo" in drawn(label=gettext_lazy("Reason"))


def test_a_memory_forgets_the_least_used_and_keeps_nothing_huge():
    memory = Memory[str](megabytes=1, size_of=len)
    for key in "abcde":
        memory.keep(key, "x" * (MEGABYTE // 5))
        memory.recall("a")
    memory.keep("f", "x" * (MEGABYTE // 2))
    assert [key for key in "abcdef" if memory.recall(key)] == ["a", "c", "d", "e"]
