"""The GM's pages for the campaign's look and a scene's banner."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.images.attachments import upload_from
from rolnegro.looks.actions import set_banner, set_look
from rolnegro.looks.forms import LookForm, PictureForm
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url


@for_gms
def look(request: HttpRequest, reader: Reader) -> HttpResponse:
    campaign = reader.campaign
    form = LookForm(posted(request), initial={"accent": campaign.accent})
    _keep_file(request, reader, form)
    back = reverse("cover", args=[campaign.key])

    def save(sent: Submission) -> str:
        return set_look(sent, form.cleaned_data["accent"], form.image())

    if submit(request, reader, form, save) is not None:
        return redirect(back)
    return render_form(request, "looks/look_page.html", form, picture=form.shown(campaign.cover), back=back)


@for_gms
def banner(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access, form = access_to_scene(reader, key), PictureForm(posted(request))
    _keep_file(request, reader, form)
    back = scene_url(access)
    if submit(request, reader, form, lambda sent: set_banner(sent, key, form.image())) is not None:
        return redirect(f"{back}#scene-head")
    page = {"scene": access.scene, "picture": form.shown(access.scene.banner_id), "back": back}
    return render_form(request, "looks/banner_page.html", form, **page)


def _keep_file(request: HttpRequest, reader: Reader, form: PictureForm) -> None:
    if "file" in request.FILES:
        form.keep_file(lambda: upload_from(request, reader))
