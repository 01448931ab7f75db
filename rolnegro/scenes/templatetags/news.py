"""Unread marks and the pace, in templates."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django import template
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rolnegro.campaigns.wording import word_pace
from rolnegro.scenes.unread.news import Backlog
from rolnegro.scenes.unread.read_marks import write_upto

register = template.Library()
register.filter("pace", word_pace)


@register.filter
def unread_posts(number: int) -> str:
    return ngettext("%(number)s unread post", "%(number)s unread posts", number) % {"number": number}


@register.filter(expects_localtime=True)
def since(time: datetime) -> str:
    return _("Since %(time)s") % {"time": date_format(time, "SHORT_DATETIME_FORMAT")}


@register.inclusion_tag("scenes/read_marks/mark_read.html", takes_context=True)
def mark_read(
    context: template.Context, what: Backlog | Iterable[Backlog], label: str, of: object = ""
) -> dict[str, Any]:
    """The button that marks backlogs as read. `of` tells apart, for a screen reader, buttons with one label."""
    upto = write_upto([what] if isinstance(what, Backlog) else what)
    return {"upto": upto, "label": label, "of": of, "next": context["request"].path}
