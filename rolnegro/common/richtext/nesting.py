"""How deep markup goes. An HTML parser takes quadratic time on deep markup, so this is asked before it runs."""

import re

MAX_DEPTH = 50

_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(/?)([a-z][^\s/>]*+)(?>(?:[^>"']++|"[^"]*+"?|'[^']*+'?)*)>?""",
    re.IGNORECASE | re.DOTALL,
)
_EMPTY = {"", "br", "img", "hr", "wbr", "input", "meta", "link", "col"}
_CLOSED_BY_THE_NEXT = {"p", "li"}


def is_too_deep(markup: str) -> bool:
    """Whether tags nest beyond `MAX_DEPTH`.

    An end tag closes only its own element, so badly nested tags never count for less than they would parse to.
    """
    still_open: list[str] = []
    for tag in _TAG.finditer(markup):
        name = (tag[2] or "").lower()
        if tag[1]:
            if name in still_open:
                still_open.remove(name)
        elif name not in _EMPTY and not (name in _CLOSED_BY_THE_NEXT and still_open[-1:] == [name]):
            still_open.append(name)
            if len(still_open) > MAX_DEPTH:
                return True
    return False
