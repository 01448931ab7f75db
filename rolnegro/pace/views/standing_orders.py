"""A character's standing orders, which are as private as the sheet."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.pace.actions.standing_orders import set_orders
from rolnegro.pace.forms.standing_orders import OrdersForm
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.orders import Orders
from rolnegro.pace.wording.standing_orders import word_default, word_orders


@for_members
def standing_orders(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character, campaign = queries.approved(reader, key), reader.campaign
    stored = StandingOrders.objects.filter(character=character).first()
    orders = stored.orders if stored else Orders()
    form = OrdersForm(campaign, orders, posted(request))
    if submit(request, reader, form, lambda sent: set_orders(sent, key, form.orders())) is not None:
        messages.success(request, _("The orders are saved."))
        return redirect("standing_orders", campaign.key, key)
    words = {"said": word_orders(orders, campaign), "default": word_default(campaign)}
    return render_form(request, "pace/away/orders.html", form, character=character, **words)
