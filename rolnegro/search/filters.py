"""What a search found."""

from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from rolnegro.common.templating import template_filter
from rolnegro.search.snippets import Piece


@template_filter
def marked(pieces: Iterable[Piece]) -> SafeString:
    return SafeString("".join(map(_markup, pieces)))


def _markup(piece: Piece) -> str:
    if piece.is_spoiler:
        return f'<span class="tag">{escape(_("Spoiler"))}</span>'
    words = f"<s>{escape(piece.text)}</s>" if piece.is_struck else escape(piece.text)
    return f"<mark>{words}</mark>" if piece.is_match else words
