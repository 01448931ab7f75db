"""The demo's story: data alone, a module for each scene. A new scene joins `STEPS` in order of date."""

from rolnegro.campaigns.pace import WEEKEND, Pace
from rolnegro.demo.steps import Step
from rolnegro.demo.story import (
    cannery,
    first_aid_post,
    last_tram,
    night_shift,
    piano,
    pictures,
    table_talk,
    widow,
)

LANGUAGE = "es"
TITLE = "Los muertos no pagan la luz"
SYNOPSIS = """
    Puerto Lóbrego, noviembre de 1958. Una viuda, una conservera cerrada y un recibo que no para de subir.
    En Recobros La Puntual nunca se ha dado una deuda por perdida.
"""
PACE = Pace(hours=24, days_off=WEEKEND)
FOUNDED_DAYS_AGO = 7

STEPS: tuple[Step, ...] = (
    *table_talk.BEFORE_PLAY,
    *piano.STEPS,
    *widow.STEPS,
    *cannery.STEPS,
    *table_talk.AFTER_THE_DOG,
    *last_tram.STEPS,
    *first_aid_post.STEPS,
    *night_shift.STEPS,
    *table_talk.WHERE_NEXT,
    *pictures.STEPS,
)
