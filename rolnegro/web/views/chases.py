"""Starting a chase."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.encounters.actions.chases import start_chase
from rolnegro.scenes import access
from rolnegro.scenes.posting import Words
from rolnegro.web.access import for_gms
from rolnegro.web.forms.chase_start import StartChaseForm
from rolnegro.web.previews import is_preview, render_preview
from rolnegro.web.submitting import posted, render_form, submit
from rolnegro.web.views.scenes import scene_url


@for_gms
def new_chase(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    form = StartChaseForm(seat, posted(request))
    page = {"scene": seat.scene, "back": scene_url(seat)}
    if is_preview(request):
        return render_preview(request, "chases/start.html", form, **page)

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return start_chase(sent, key, data["title"], form.entrants(), form.settings(), Words(data["body"]))

    if submit(request, reader, form, send):
        return redirect(scene_url(seat))
    return render_form(request, "chases/start.html", form, **page)
