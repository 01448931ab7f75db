"""The marking page. Its tool is in its address, as `?tool=wall`, and stays in hand after each mark."""

from dataclasses import replace
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.maps.actions import removed
from rolnegro.maps.marking import actions
from rolnegro.maps.marking.base_tool import TOOLS
from rolnegro.maps.marking.undoing import last_change
from rolnegro.maps.queries import present_map
from rolnegro.scenes.access import access_to_scene


class UndoForm(forms.Form):
    map = forms.CharField()
    seen = forms.IntegerField()


@for_gms
def mark_map(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    view = present_map(access)
    if view is None or request.POST.get("map", view.map_key) != view.map_key:
        if request.method == "POST":
            messages.error(request, removed())
        return redirect("scene_map", reader.campaign.key, key)
    tools = sorted(TOOLS, key=lambda one: one.order)
    tool = next((one for one in tools if one.code == request.GET.get("tool")), tools[0])
    form = tool(access, view, posted(request))
    # A tool snaps to the marks that this request read, so it reads them again if they change before the lock.
    done = submit(request, reader, form, lambda sent: form.send(replace(sent, relies_on_reading=True)))
    if done is not None:
        return redirect(f"{_address(request, reader, key)}#marking")
    context = {"scene": access.scene, "view": view, "last_change": last_change(view.map_key)}
    choices = [(one.code, one.label) for one in tools]
    return render_form(request, "maps/marking/page.html", form, tools=choices, **context)


@require_POST
@for_gms
def undo_mark(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access_to_scene(reader, key)
    form = UndoForm(request.POST)
    done = submit(
        request,
        reader,
        form,
        lambda sent: actions.undo(sent, key, form.cleaned_data["map"], form.cleaned_data["seen"]),
    )
    if done is None:
        messages.error(request, str(next(iter(form.errors.values()))[0]))
    return redirect(_address(request, reader, key) + ("" if done is None else "#marking"))


def _address(request: HttpRequest, reader: Reader, key: str) -> str:
    query = urlencode({"tool": request.GET.get("tool", "")})
    return f"{reverse('mark_map', args=[reader.campaign.key, key])}?{query}"
