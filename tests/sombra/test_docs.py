from pathlib import Path

import sombra

RULES_API = Path(__file__).parents[2] / "docs/reference/library.md"


def test_the_manual_covers_every_public_name():
    manual = RULES_API.read_text(encoding="utf-8")
    assert [name for name in sombra.__all__ if f"`sombra.{name}`" not in manual] == []
