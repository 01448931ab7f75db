"""The GM's page for the pitch, and its picture. The pitch itself is the page of its link, in `invitations.py`."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.forms.models import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Admission
from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.members.actions.pitching import save_pitch
from rolnegro.members.forms import PitchForm
from rolnegro.scenes.views.images import serve


@for_gms
def edit_pitch(request: HttpRequest, reader: Reader) -> HttpResponse:
    link, back = queries.pitch_link(reader.campaign), reverse("members", args=[reader.campaign.key])
    saved = model_to_dict(reader.campaign) | {"admission": link.pitch if link else Admission.BY_APPLICATION}
    form = PitchForm(posted(request), initial=saved)
    if key := submit(request, reader, form, lambda sent: save_pitch(sent, **form.cleaned_data)):
        messages.success(request, _("The pitch is saved."))
        return redirect(f"{back}#invitation-{key}")
    verb = _("Save the pitch") if link else _("Save and make the link")
    return render_form(request, "members/pitch_form.html", form, title=_("The pitch"), verb=verb, back=back)


@login_not_required
@require_safe
def cover(request: HttpRequest, token: str) -> HttpResponseBase:
    """The campaign's cover picture, for anyone who holds the link to its pitch."""
    link = queries.invitation_by(token)
    if link is None or not link.pitch or link.revoked:
        raise Http404
    return serve(request, get_object_or_404(link.campaign.images, key=link.campaign.cover))
