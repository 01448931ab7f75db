"""The site's source, for tests that look through all of it."""

from pathlib import Path

import rolnegro


def sources():
    """Each module's dotted name and its text."""
    root = Path(rolnegro.__file__).parent
    for path in sorted(root.rglob("*.py")):
        name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
        yield name.removesuffix(".__init__"), path.read_text(encoding="utf-8")
