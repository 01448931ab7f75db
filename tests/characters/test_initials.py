from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string

FAMILY = "👩🏽\u200d👧"


@pytest.mark.parametrize(
    ("name", "initial"),
    [
        ("greta", "G"),
        ("«El Tuerto»", "E"),
        ('"Chato" Ruiz', "C"),
        ("¿Quién?", "Q"),
        ("🇪🇸 Paco", "P"),
        ("A\u0301ngel", "Á"),
        ("7 Dedos", "7"),
        ("«🇪🇸🇫🇷»", "🇪🇸"),
        (f"{FAMILY}🐺", FAMILY),
        ("«…»", "?"),
    ],
)
def test_a_character_without_a_portrait_shows_a_whole_letter_or_picture(name, initial):
    character = SimpleNamespace(name=name, portrait_id=None)
    assert f'data-initial="{initial}"' in render_to_string(
        "characters/portrait_image.html", {"character": character}
    )
