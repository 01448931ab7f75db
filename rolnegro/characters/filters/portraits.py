"""What stands in for a portrait."""

import re
import unicodedata

from rolnegro.common.templating import template_filter

# A flag is two signs. Any other picture may go on with a skin tone, a variant, a region or more pictures joined to it.
PICTURE = re.compile(
    r"[\U0001f1e6-\U0001f1ff]{2}|.(?:[\U0001f3fb-\U0001f3ff\ufe0f\U000e0020-\U000e007f]|\u200d.)*"
)


@template_filter
def initial(name: str) -> str:
    """The first letter or digit, with its accent. A name without any gives its first picture, whole."""
    name = unicodedata.normalize("NFC", name)
    if letter := next(filter(str.isalnum, name), None):
        return letter.upper()[0]
    start = next((at for at, sign in enumerate(name) if unicodedata.category(sign) == "So"), None)
    picture = None if start is None else PICTURE.match(name, start)
    return picture[0] if picture else "?"
