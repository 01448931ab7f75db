from dataclasses import dataclass

from django.conf import settings
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.accounts.views.access import signed_in
from rolnegro.common.templating import template_function
from rolnegro.notifications.push import devices, encryption
from rolnegro.notifications.push.models import Device


@dataclass(frozen=True)
class OwnDevices:
    site_key: str
    devices: list[Device]
    here: Device | None


@template_function
@pass_context
def push_devices(context: Context) -> OwnDevices | None:
    """The reader's devices, or None on a site that sends no pushes."""
    if not settings.PUSH_HOSTS:
        return None
    own = devices.signed_in_devices(signed_in(context["request"]))
    here = next((one for one in own if one.sign_in_id == context["request"].session.session_key), None)
    return OwnDevices(encryption.public_key(devices.signing_secret()), own, here)
