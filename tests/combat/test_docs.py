import doctest
from pathlib import Path

import pytest

import combat

ROOT = Path(__file__).parents[2]
RULES_API = ROOT / "docs" / "rules-api.md"


@pytest.mark.parametrize("page", [RULES_API, ROOT / "README.md"], ids=lambda page: page.name)
def test_the_examples_in_the_manual_give_what_it_says(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_the_manual_covers_every_public_name():
    manual = RULES_API.read_text(encoding="utf-8")
    assert [name for name in combat.__all__ if f"`combat.{name}`" not in manual] == []
