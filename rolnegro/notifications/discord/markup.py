"""Users' words inside a Discord message, which must show as they were typed."""

import re
from collections.abc import Callable, Sequence

LIMIT = 2000
THREAD_NAME_LIMIT = 100
UNSEEN = "\N{ZERO WIDTH SPACE}"


def plain(text: str) -> str:
    """The text on one line, with no markdown, link, emoji code or mention."""
    escaped = re.sub(r"[\\*_~`|<>\[\]()#:/-]", r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("@", f"@{UNSEEN}")


def length(text: str) -> int:
    """The length in UTF-16 units, the strictest way to count characters."""
    return len(text.encode("utf-16-le")) // 2


def thread_name(title: str) -> str:
    """A title cut to fit as a thread's name. Discord reads no markdown there."""
    return " ".join(title.split()).encode("utf-16-le")[: 2 * THREAD_NAME_LIMIT].decode("utf-16-le", "ignore")


def fitted(heading: str, lines: Sequence[str], link: str, more: Callable[[int], str]) -> str:
    """A message with as many whole lines as fit, then `more(how many are left)`. The link always stays."""
    for kept in range(len(lines), -1, -1):
        rest = [more(len(lines) - kept)] if kept < len(lines) else []
        message = "\n".join([heading, *lines[:kept], *rest, link]).strip()
        if length(message) <= LIMIT:
            break
    return message
