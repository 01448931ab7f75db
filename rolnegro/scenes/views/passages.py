"""Revealing a passage."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submission, submit
from rolnegro.campaigns.write_path import earlier_result
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.scenes.actions import revealing_passages
from rolnegro.scenes.passages.reading import find_passage
from rolnegro.scenes.posts import reader_changes
from rolnegro.scenes.queries import find_post
from rolnegro.scenes.views.editing import post_context, to_its_scene


@for_gms
def reveal_passage(request: HttpRequest, reader: Reader, key: str, passage_key: str) -> HttpResponse:
    post, access = find_post(reader, key)
    # After the first of two clicks, there is no passage to find.
    if request.method == "POST" and earlier_result(submission(request, reader)):
        return to_its_scene(access, key)
    passage, form = find_passage(access, post, passage_key), forms.Form(posted(request))
    if submit(request, reader, form, lambda sent: revealing_passages.reveal_passage(sent, key, passage_key)):
        messages.success(request, _("Whoever reads the post can read that passage now."))
        return to_its_scene(access, key)
    page = {"passage": passage, "change": reader_changes.on_revealing(passage), **post_context(access, key)}
    return render_form(request, "scenes/passages/reveal.html", form, **page)
