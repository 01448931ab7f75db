"""Revealing a passage."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.scenes.actions import revealing_passages
from rolnegro.scenes.passages.reading import in_sight
from rolnegro.scenes.posts import reader_changes
from rolnegro.scenes.queries import find_post
from rolnegro.scenes.views.editing import post_context, to_its_scene


@for_gms
def reveal_passage(request: HttpRequest, reader: Reader, key: str, passage_key: str) -> HttpResponse:
    post, access = find_post(reader, key)
    passage, form = in_sight(access).filter(post=post, key=passage_key).first(), forms.Form(posted(request))
    if passage is None:  # As after going back, or a second tap.
        messages.info(request, _("That passage has been revealed already, or is no longer in the post."))
        return to_its_scene(access, key)
    if submit(request, reader, form, lambda sent: revealing_passages.reveal_passage(sent, key, passage_key)):
        messages.success(request, _("Whoever reads the post can read that passage now."))
        return to_its_scene(access, key)
    page = {"passage": passage, "change": reader_changes.on_revealing(passage), **post_context(access, key)}
    return render_form(request, "scenes/passages/reveal.html", form, **page)
