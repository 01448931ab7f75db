"""Requesting a roll of the group, and the GM's page of its results."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.roll_requests.results import results_of
from rolnegro.roll_requests.wording import word_result
from rolnegro.scenes import access, queries
from rolnegro.scenes.links import scene_url
from rolnegro.systems.gumshoe.ability_tests.forms.requests import D6RequestForm
from rolnegro.systems.sombra.rolls.forms.requests import CheckRequestForm


@require_safe
@for_gms
def request_results(request: HttpRequest, reader: Reader, key: str, post: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    results = results_of(seat, post)
    context = {
        "scene": seat.scene,
        "post": get_object_or_404(queries.posts(seat), key=post),
        "results": results,
        "rows": [(word_result(row.result), row) for row in results.rows if row.text or row.rolled],
        "back": scene_url(seat),
    }
    return render(request, "roll_requests/results.html", context)


def request_page(request: HttpRequest, form: D6RequestForm | CheckRequestForm, title: str) -> HttpResponse:
    seat = form.seat
    if post := submit(request, seat.reader, form, form.send):
        return redirect(scene_url(seat, f"post-{post}"))
    intro = _("Each player rolls, or the site rolls for them at the deadline.")
    page = {"title": title, "intro": intro, "verb": _("Request the roll"), "back": scene_url(seat)}
    return render_form(
        request, "roll_requests/ask.html", form, scene=seat.scene, help="pace#requests", **page
    )
