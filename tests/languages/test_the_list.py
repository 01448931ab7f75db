import pytest

from rolnegro.languages.models import MOST_LANGUAGES
from tests.languages.tongues import known
from tests.play.table import GM, text


def listed(table):
    return sorted(table.campaign.languages.filter(removed=False).values_list("name", flat=True))


def test_a_campaign_with_no_languages_mentions_them_only_in_its_settings(table):
    pages = [(GM, "characters"), (GM, "new_character"), ("Greta", "new_draft"), (GM, "scene")]
    assert not any("language" in table.read(*page).lower() for page in pages)
    assert "Languages" not in table.read("Greta", "character", table.keys["Greta"])
    assert "Set up languages" in table.read(GM, "campaign_settings")


def test_a_name_is_listed_once_however_it_is_typed(babel):
    babel.do(GM, "languages", names=" RUSSIAN,, thieves’   cant , Thieves’ cant")
    assert listed(babel) == ["German", "Russian", "thieves’ cant"]


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (" , ", "Write the name of a language"),
        ("x" * 41, "Is a comma missing?"),
        (",".join(f"n{number}" for number in range(MOST_LANGUAGES - 1)), "at most 40 languages"),
    ],
)
def test_bad_names_say_why_and_stay_typed(babel, names, reason):
    page = babel.rebuffed(GM, "languages", names=names)
    assert reason in text(page)
    assert f'value="{names}"' in page.text
    assert listed(babel) == ["German", "Russian"]


def test_a_language_cannot_take_the_name_of_another(babel):
    page = babel.rebuffed(GM, "rename_language", babel.keys["German"], name="russian")
    assert "Another language already has that name" in text(page)
    babel.do(GM, "rename_language", babel.keys["Russian"], name="russian")
    assert known() == {("Greta", "russian")}


def test_a_removed_language_comes_back_with_those_who_knew_it(babel):
    babel.do(GM, "remove_language", babel.keys["Russian"])
    assert "Russian" not in babel.read("Greta", "character", babel.keys["Greta"])
    assert "Russian" not in babel.read("Lourdes", "new_draft")
    babel.do(GM, "languages", names="Russian")
    assert "Russian" in babel.read("Greta", "character", babel.keys["Greta"])
