"""The editor's buttons. A page has only its toolbar: the rest is fetched with its scripts, on first use."""

import hashlib
from functools import cache

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

TOOLBAR = {
    "bold": pgettext_lazy("editor", "Bold"),
    "italic": pgettext_lazy("editor", "Italic"),
    "dialogue": pgettext_lazy("editor", "Dialogue"),
    "quote": pgettext_lazy("editor", "Quotation"),
    "image": pgettext_lazy("editor", "Image"),
    "more": pgettext_lazy("editor", "More tools"),
}
_MENU = {
    "secret": _("Only for…"),
    "language": _("In a language"),
    "spoiler": pgettext_lazy("editor", "Spoiler"),
    "link": pgettext_lazy("editor", "Link"),
    "underline": pgettext_lazy("editor", "Underline"),
    "strike": pgettext_lazy("editor", "Strikethrough"),
    "heading": pgettext_lazy("editor", "Heading"),
    "subheading": pgettext_lazy("editor", "Subheading"),
    "list": pgettext_lazy("editor", "List"),
    "numbers": pgettext_lazy("editor", "Numbered list"),
    "table": pgettext_lazy("editor", "Table"),
    "rule": pgettext_lazy("editor", "Divider"),
    "break": _("Line break"),
    "undo": pgettext_lazy("editor", "Undo"),
    "redo": pgettext_lazy("editor", "Redo"),
}
_ABOVE, _BELOW = pgettext_lazy("editor", "Write above"), _("Write below")
_IN_A_TABLE = {
    "add-row": pgettext_lazy("editor", "Add row"),
    "add-column": pgettext_lazy("editor", "Add column"),
    "above-table": _ABOVE,
    "below-table": _BELOW,
    "remove-row": pgettext_lazy("editor", "Remove row"),
    "remove-column": pgettext_lazy("editor", "Remove column"),
    "remove-table": pgettext_lazy("editor", "Remove table"),
}
_IN_A_PASSAGE = {
    "readers": _("Change readers"),
    "above-passage": _ABOVE,
    "below-passage": _BELOW,
    "remove-passage": _("Make ordinary text"),
}
_ROWS = (
    ("menu", TOOLBAR["more"], _MENU),
    ("table", _MENU["table"], _IN_A_TABLE),
    ("passage", pgettext_lazy("editor", "Passage"), _IN_A_PASSAGE),
)


def _parts(language: str) -> str:
    with translation.override(language):
        return render_to_string("common/editor_parts.html", {"rows": _ROWS})


@cache
def parts_url(language: str) -> str:
    """The address changes with the content, so a browser keeps it for good, as it keeps the scripts."""
    version = hashlib.sha256(_parts(language).encode()).hexdigest()[:12]
    return reverse("editor_parts", query={"language": language, "version": version})


@login_not_required
@require_safe
@cache_control(private=True, max_age=365 * 24 * 60 * 60, immutable=True)
def editor_parts(request: HttpRequest) -> HttpResponse:
    language = request.GET.get("language", "")
    return HttpResponse(_parts(language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE))
