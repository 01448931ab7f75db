"""Finds the strings that are marked for translation."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from babel.messages.extract import extract

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True, order=True)
class Message:
    text: str
    plural: str = ""
    context: str = ""


def templates(root: Path = ROOT) -> list[Path]:
    return sorted(path for path in root.glob("templates/**/*.*") if path.suffix in {".html", ".txt"})


def marked_messages(root: Path = ROOT) -> dict[Message, Path]:
    """Each message, with the first file that uses it."""
    found: dict[Message, Path] = {}
    for path in [*sorted(root.glob("rolnegro/**/*.py")), *templates(root)]:
        for message in _in_file(path):
            found.setdefault(message, path.relative_to(root))
    return found


def _in_file(path: Path) -> Iterator[Message]:
    calls = extract(
        "python" if path.suffix == ".py" else "jinja2.ext:babel_extract",
        BytesIO(path.read_bytes()),
        options={"trimmed": "true", "silent": "false"},
        keywords={
            **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
            **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
            **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
            **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
        },
    )
    for _line, strings, _comments, context in calls:
        text, plural = (strings, "") if isinstance(strings, str) else strings
        yield Message(text, plural, context or "")
