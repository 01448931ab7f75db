"""The pages for making or requesting a roll, and the GM's pages of its results and for settling it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.roll_requests.forms import RequestForm, SceneRollForm, SettleForm
from rolnegro.roll_requests.pages import pages_for
from rolnegro.roll_requests.results import results_of
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url


@require_safe
@for_gms
def request_results(request: HttpRequest, reader: Reader, key: str, post: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    results = results_of(access, post)
    context = {
        "scene": access.scene,
        "post": get_object_or_404(queries.posts(access), key=post),
        "results": results,
        "rows": [row for row in results.rows if row.text or row.rolled],
        "back": scene_url(access),
    }
    return render(request, "roll_requests/results.html", context)


@for_gms
def settle_test(request: HttpRequest, reader: Reader, key: str, post: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    get_object_or_404(access.posts, key=post)
    owed = [prompt for prompt in queries.open_prompts(access) if prompt.topic == post]
    form = SettleForm(owed, reader.campaign, posted(request))
    if shown := submit(request, reader, form, lambda sent: form.send(sent, key, post)):
        return redirect(scene_url(access, f"post-{shown}"))
    page = {"title": _("Settle the test"), "verb": _("Settle the test"), "back": scene_url(access)}
    return render_form(request, "common/form_page.html", form, **page)


def roll_page(
    request: HttpRequest,
    reader: Reader,
    scene_key: str,
    form_class: type[SceneRollForm],
    page: dict[str, str],
    template: str = "roll_requests/roll_page.html",
) -> HttpResponse:
    """The body of a `RollPage`'s view. `page` has its `title`, `intro`, `verb` and `help`."""
    access = access_to_scene(reader, scene_key)
    if reader.is_spectator:
        raise Http404
    form = form_class(access, posted(request))
    context = {"back": scene_url(access), "scene": access.scene, "roll_pages": pages_for(reader), **page}
    if is_preview(request):
        return render_preview(request, template, form, **context)
    if post := submit(request, reader, form, form.send):
        return redirect(scene_url(access, f"post-{post}"))
    return render_form(request, template, form, **context)


def request_page(
    request: HttpRequest, reader: Reader, scene_key: str, form_class: type[RequestForm], title: str
) -> HttpResponse:
    intro = _("Each player rolls, or the site rolls for them at the deadline.")
    page = {"title": title, "intro": intro, "verb": _("Request the roll"), "help": "pace#requests"}
    return roll_page(request, reader, scene_key, form_class, page, "roll_requests/ask.html")
