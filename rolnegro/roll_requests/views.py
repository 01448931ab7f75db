"""The GM's pages for requesting a roll, for its results and for settling it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.roll_requests.choosing import DRAWN, KIND, carried, choices_in, switched
from rolnegro.roll_requests.forms import SettleForm
from rolnegro.roll_requests.results import results_of
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url


@for_gms
def request_roll(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """One form for every kind of roll. Sent with the fields of another kind, it only changes to the one chosen."""
    access, choices = access_to_scene(reader, key), choices_in(reader.campaign)
    if not choices:
        raise Http404
    usual = next(iter(choices))
    wanted = (request.POST or request.GET).get(KIND, usual)
    choice, drawn = choices.get(wanted, choices[usual]), request.POST.get(DRAWN, wanted)
    is_switch = request.method == "POST" and not drawn == wanted == choice.code
    data = switched(access, request.POST, choices.get(drawn), choice) if is_switch else posted(request)
    form, template = choice.form(access, data), "roll_requests/ask.html"
    page = {"back": scene_url(access), "scene": access.scene, "choices": choices.values(), "choice": choice}
    page["carried"] = carried(form, choices.values())
    if is_switch and wanted not in choices:
        form.errors.clear()
        form.add_error(None, _("What you chose is no longer on offer. Choose again."))
    elif is_switch or is_preview(request):
        return render_preview(request, template, form, **page)
    elif post := submit(request, reader, form, form.send):
        return redirect(scene_url(access, f"post-{post}"))
    return render_form(request, template, form, **page)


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
