"""The page that every kind of encounter is started from."""

from collections.abc import Callable

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from rolnegro.campaigns.submitting import render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.scenes.access import Access
from rolnegro.scenes.links import scene_url


def starting_page(
    request: HttpRequest,
    access: Access,
    form: BaseForm,
    send: Callable[[Submission], str],
    template: str,
    page: dict[str, str],
) -> HttpResponse:
    context = {"scene": access.scene, "back": scene_url(access), **page}
    if is_preview(request):
        return render_preview(request, template, form, **context)
    if submit(request, access.reader, form, send):
        return redirect(scene_url(access))
    return render_form(request, template, form, **context)
