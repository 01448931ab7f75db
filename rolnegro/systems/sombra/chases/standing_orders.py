"""Standing orders for chases."""

from django.utils.translation import gettext_lazy

from chases.orders import Riding
from rolnegro.pace.orders import ChoiceOrders
from rolnegro.systems.sombra.system import SOMBRA

CHASE_ORDERS = ChoiceOrders[Riding](
    code="chase",
    shape=Riding,
    system=SOMBRA,
    heading="Sistema Sombra",
    position=1,
    label=gettext_lazy("In a chase"),
    choices={
        Riding.SAFELY: gettext_lazy("drive safely, or keep down as a passenger"),
        Riding.SHOOTING: gettext_lazy("drive safely, or fire as a passenger"),
    },
    sentence=gettext_lazy("In a chase: %(orders)s."),
)
