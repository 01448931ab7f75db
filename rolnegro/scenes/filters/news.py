"""Unread marks and the pace, in templates."""

from collections.abc import Iterable
from datetime import datetime

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.campaigns.wording import word_pace
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.scenes.unread.news import Backlog
from rolnegro.scenes.unread.read_marks import write_upto

add_filters(pace=word_pace)


@template_filter
def unread_posts(number: int) -> str:
    return ngettext("%(number)s unread post", "%(number)s unread posts", number) % {"number": number}


@template_filter
def since(time: datetime) -> str:
    return _("Since %(time)s") % {"time": date_format(localtime(time), "SHORT_DATETIME_FORMAT")}


@template_filter
@pass_context
def mark_read(context: Context, what: Backlog | Iterable[Backlog], label: str, of: object = "") -> SafeString:
    """The button that marks backlogs as read. `of` tells apart, for a screen reader, buttons with one label."""
    upto = write_upto([what] if isinstance(what, Backlog) else what)
    return fragment(
        "scenes/read_marks/mark_read.html",
        upto=upto,
        label=label,
        of=of,
        next=context["request"].path,
        csrf_input=context["csrf_input"],
    )
