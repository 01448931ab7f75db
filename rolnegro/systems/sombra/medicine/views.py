"""Medicine outside an encounter."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url
from rolnegro.systems.sombra.medicine.forms import TendingForm


@for_members
def tend(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    if reader.is_spectator:
        raise Http404
    chosen = {name: request.GET[name] for name in ("medic", "care") if name in request.GET}
    form = TendingForm(access, posted(request), initial=chosen)
    if is_preview(request):
        return render_preview(request, "systems/sombra/medicine/tend.html", form, back=scene_url(access))
    if post := submit(request, reader, form, form.send):
        return redirect(scene_url(access, f"post-{post}"))
    return render_form(request, "systems/sombra/medicine/tend.html", form, back=scene_url(access))
