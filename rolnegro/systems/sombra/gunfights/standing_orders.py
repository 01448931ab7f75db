"""Standing orders for gunfights."""

from django.utils.translation import gettext_lazy

from rolnegro.pace.orders import ChoiceOrders
from rolnegro.systems.sombra.system import SOMBRA
from sombra.gunfight.orders import Tactic

GUNFIGHT_ORDERS = ChoiceOrders[Tactic](
    code="gunfight",
    shape=Tactic,
    system=SOMBRA,
    heading="Sistema Sombra",
    label=gettext_lazy("In a gunfight"),
    choices={
        Tactic.KEEP_DOWN: gettext_lazy("take cover and do nothing else"),
        Tactic.RETURN_FIRE: gettext_lazy("take cover and return fire"),
        Tactic.CARRY_ON: gettext_lazy("repeat the last declaration while possible, or else return fire"),
    },
    sentence=gettext_lazy("In a gunfight: %(orders)s."),
)
