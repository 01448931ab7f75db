from dataclasses import dataclass

from django import template
from django.conf import settings
from django.template import RequestContext

from rolnegro.accounts.views.access import signed_in
from rolnegro.notifications.push import devices, encryption
from rolnegro.notifications.push.models import Device

register = template.Library()


@dataclass(frozen=True)
class OwnDevices:
    site_key: str
    devices: list[Device]
    here: Device | None


@register.simple_tag(takes_context=True)
def push_devices(context: RequestContext) -> OwnDevices | None:
    """The reader's devices, or None on a site that sends no pushes."""
    if not settings.PUSH_HOSTS:
        return None
    own = devices.signed_in_devices(signed_in(context.request))
    here = next((one for one in own if one.sign_in_id == context.request.session.session_key), None)
    return OwnDevices(encryption.public_key(devices.signing_secret()), own, here)
