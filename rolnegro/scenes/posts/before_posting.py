"""What a writer may be shown before their post is stored: how it will look, and what others posted meanwhile."""

from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, datetime

from django import forms
from django.db.models import Exists, OuterRef
from django.http import HttpRequest

from rolnegro.campaigns.submitting import submission
from rolnegro.campaigns.write_path import earlier_result
from rolnegro.characters.models import Reach
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.mentions import Mention
from rolnegro.common.richtext.passages import joined, passages_of
from rolnegro.common.richtext.plain import as_html
from rolnegro.scenes.access import Access
from rolnegro.scenes.forms.composer import NEWCOMER, PostForm
from rolnegro.scenes.posts.mentions import MentionFinder
from rolnegro.scenes.posts.paging import PAGE_SIZE, Page
from rolnegro.scenes.posts.previewed_readers import Eyes, other_readers
from rolnegro.scenes.posts.replies import any_since
from rolnegro.scenes.queries import posts


@dataclass(frozen=True)
class PostPreview:
    """A post that is not sent yet, as it will look."""

    speaker: str
    body: Html
    """It carries its passages."""
    notes: Html
    mentions: tuple[Mention, ...]
    is_secret: bool
    readers: list[str]
    others: list[Eyes]
    """Those as whom it can be previewed. There are none if everybody gets the same."""
    eyes: Eyes | None
    """The one of them who was asked for."""


def preview_of(form: PostForm) -> PostPreview:
    """Previews a composer's post. Only errors in its words are kept: the rest of the form may be unfinished."""
    for name in set(form.errors) - {"body", "notes"}:
        del form.errors[name]
    data, access = form.cleaned_data, form.access
    chosen, speakers = form["speaker"].value(), dict(form.speakers)
    speaker = speakers.get(chosen) or next(iter(speakers.values()), access.reader.member.name)
    reach = form["reach"].value()
    body, notes = as_html(data.get("body", "")), as_html(data.get("notes", ""))
    others = other_readers(form) if reach != Reach.EVERYONE or passages_of(body) else []
    eyes = next((one for one in others if one.key == form.data.get("proof")), None)
    # The writer may not know which things somebody else knows, so through their eyes none stands out.
    finder = MentionFinder(access.reader.campaign, None if eyes else access.reader)
    return PostPreview(
        speaker=(chosen == NEWCOMER and data.get("new_speaker")) or str(speaker),
        body=body,
        notes=notes,
        mentions=finder.find(joined(body) + notes),
        is_secret=reach != Reach.EVERYONE,
        readers=form.ticked if reach == Reach.NAMED else [],
        others=others,
        eyes=eyes,
    )


def missed_posts(request: HttpRequest, access: Access) -> Page | None:
    """What others posted for this reader after `last_seen`, the time of the last post that their page showed.

    A form without it is never held up, and nor is one that has been posted already.
    """
    if (last_seen := _moment(request.POST.get("last_seen"))) is None:
        return None
    if not any_since(access.scene.pk, last_seen, access.reader.member.pk):
        return None
    # An imported post may come after later ones, which whoever saw it had on their page too.
    seen_past = Exists(
        access.posts.filter(imported=True, posted_at=last_seen, position__gt=OuterRef("position"))
    )
    later = posts(access).filter(~seen_past, posted_at__gt=last_seen, imported=False)
    missed = list(later.exclude(author=access.reader.member).order_by("-pk")[: PAGE_SIZE + 1])
    if not missed or earlier_result(submission(request, access.reader)) is not None:
        return None
    return Page(missed[:PAGE_SIZE][::-1], has_older=len(missed) > PAGE_SIZE, newer=None)


def _moment(text: str | None) -> datetime | None:
    try:
        moment: datetime = forms.DateTimeField().clean(text)
    except forms.ValidationError:
        return None
    return moment if MINYEAR < moment.year < MAXYEAR else None
