"""Finds the strings that are marked for translation."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from babel.messages.extract import extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True, order=True)
class Message:
    text: str
    plural: str = ""
    context: str = ""


def templates(root: Path = ROOT) -> list[Path]:
    folders = [root / "templates", *root.glob("rolnegro/*/templates")]
    return sorted(
        path for folder in folders for path in folder.rglob("*.*") if path.suffix in {".html", ".txt"}
    )


def marked_messages(root: Path = ROOT) -> dict[Message, Path]:
    """Each message, with the first file that uses it."""
    found: dict[Message, Path] = {}
    for path in [*sorted(root.glob("rolnegro/**/*.py")), *templates(root)]:
        source = path.read_text(encoding="utf-8")
        for message in _in_python(source if path.suffix == ".py" else _as_python(source, path)):
            found.setdefault(message, path.relative_to(root))
    return found


def _as_python(template: str, path: Path) -> str:
    # templatize keeps the template's indentation, which Python's tokenizer would reject.
    return "\n".join(line.lstrip() for line in templatize(template, origin=str(path)).split("\n"))


def _in_python(source: str) -> Iterator[Message]:
    calls = extract(
        "python",
        BytesIO(source.encode()),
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
