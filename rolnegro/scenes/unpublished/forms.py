"""An unpublished post back in the composer, and the choice of what to publish."""

from typing import Any

from django import forms

from rolnegro.common.forms.stories import for_editing
from rolnegro.scenes.forms.composer import DIRECTOR, NEWCOMER
from rolnegro.scenes.models import UnpublishedPost
from rolnegro.scenes.unpublished.queries import as_new_post


class PublishForm(forms.Form):
    posts = forms.RegexField(r"^[a-z0-9 ]*\Z", max_length=1000, required=False)
    """The keys of the posts that the GM was shown, so that none goes out unseen."""


def composer_values(post: UnpublishedPost) -> dict[str, Any]:
    new_post = as_new_post(post)
    return {
        "speaker": NEWCOMER if post.new_speaker else post.speaker or DIRECTOR,
        "new_speaker": post.new_speaker,
        "body": for_editing(new_post.words.body),
        "notes": for_editing(post.notes),
        "reach": post.reach,
        "recipients": new_post.recipients,
        "sources": post.sources,
    }
