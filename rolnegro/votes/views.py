"""The buttons of a vote's board. Each comes back to the scene, which shows how the vote stands now."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.scenes.access import Access
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.queries import find_post
from rolnegro.votes import actions
from rolnegro.votes.ballots import scene_of_withdrawn
from rolnegro.votes.forms import BallotForm
from rolnegro.votes.notices import question_in


@require_POST
@for_members
def cast_vote(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    if scene := scene_of_withdrawn(reader, key):
        messages.error(request, _("That vote has already closed. Nothing was changed."))
        return redirect("scene", reader.campaign.key, scene)
    post, access = find_post(reader, key)
    if (question := question_in(post)) is None:
        raise Http404
    form = BallotForm(question, request.POST)
    return _send(request, access, key, form, lambda sent: form.send(sent, key))


@require_POST
@for_members
def close_vote(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    _post, access = find_post(reader, key)
    return _send(request, access, key, forms.Form(request.POST), lambda sent: actions.close_vote(sent, key))


def _send(
    request: HttpRequest, access: Access, key: str, form: forms.Form, act: Callable[[Submission], str]
) -> HttpResponse:
    result = submit(request, access.reader, form, act)
    if result is None:
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return redirect(scene_url(access))
    return redirect(scene_url(access, f"post-{result}" if result else f"vote-{key}"))
