"""The house's vehicles. A pistol's average shot does 11, and a rifle's 22."""

from django.utils.translation import pgettext

from chases.vehicles import Vehicle


def vehicles() -> list[Vehicle]:
    return [
        Vehicle(pgettext("vehicle", "Motorbike"), 15, speed=5, seats=2),
        Vehicle(pgettext("vehicle", "Small car"), 30, bodywork=3),
        Vehicle(pgettext("vehicle", "Saloon"), 40, bodywork=5, speed=5, seats=5),
        Vehicle(pgettext("vehicle", "Sports car"), 30, bodywork=4, speed=10, seats=2),
        Vehicle(pgettext("vehicle", "Patrol car"), 45, bodywork=6, speed=5, seats=5),
        Vehicle(pgettext("vehicle", "Van"), 50, bodywork=5, full_cover=True, weight=5, seats=8),
        Vehicle(pgettext("vehicle", "Lorry"), 80, bodywork=8, weight=10, seats=12),
        Vehicle(pgettext("vehicle", "Armoured van"), 100, bodywork=25, full_cover=True, weight=10, seats=6),
    ]
