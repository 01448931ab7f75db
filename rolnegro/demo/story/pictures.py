"""Which of the drawings in `drawings/` shows what. A portrait is named after its character."""

from rolnegro.demo.steps import Step
from rolnegro.demo.steps.pictures import Banner, Cover, Portraits
from rolnegro.demo.story import cast

STEPS: tuple[Step, ...] = (
    Cover("cover"),
    Banner(cast.PIANO_SCENE, "piano"),
    Banner(cast.OFFICE_SCENE, "office"),
    Banner(cast.CANNERY_SCENE, "cannery"),
    Banner(cast.TRAM_SCENE, "tram"),
    Banner(cast.GUNFIGHT_SCENE, "first-aid-post"),
    Banner(cast.CHASE_SCENE, "taxi"),
    Portraits(),
)
