"""A prologue in the free system: a percentile sheet, and a turn list that is over in two rounds."""

from rolnegro.demo.steps import Step
from rolnegro.demo.steps.scenes import Day, Scene
from rolnegro.demo.steps.turns import Afflict, Ambush, EndTurns, PercentileSheet, Rival, StartTurns, Turn
from rolnegro.demo.story.cast import DIRECTOR, JEAN_POL, LOURDES, PIANO_SCENE
from rolnegro.systems.free.rules.turns.state import Condition

TENOR = Rival("El tenor", 45)
MOTHER = Rival("Su madre", 10, hidden=True)

STEPS: tuple[Step, ...] = (
    Day(ago=6, hour=17),
    PercentileSheet(
        "Oficio de cobrador",
        {"patter": "Labia", "eye": "Ojo", "nerve": "Aplomo"},
        usual=30,
        ratings={LOURDES: {"eye": 70, "nerve": 65}, JEAN_POL: {"patter": 75, "nerve": 40}},
    ),
    Scene(PIANO_SCENE, (LOURDES, JEAN_POL)),
    StartTurns(
        "El embargo",
        """
        Un cobro de rutina, para hacer mano. Cuarto piso sin ascensor. El tenor Baldomero Ruiz debe once plazos
        de un piano, y os recibe en batín, sentado encima.
        """,
        notation="Aplomo",
        players=(LOURDES, JEAN_POL),
        rivals=(TENOR, MOTHER),
    ),
    Turn(
        LOURDES,
        "No miro al deudor, que es lo que él quiere. Miro la casa. Nadie que no tenga un duro huele así a jamón.",
        "eye",
        12,
    ),
    Turn(
        DIRECTOR,
        """
        Bajo la tapa del teclado asoma el pico de un billete. El tenor te ve verlo, toma aire y suelta un do de
        pecho a un palmo de la oreja de Jean Pol.
        """,
    ),
    Afflict(JEAN_POL.character, Condition("Sordo de un lado", turns=1)),
    Turn(
        JEAN_POL,
        "—¡Maestro! ¡Yo le oí en Marsella! —grito, sin saber que grito—. ¡Bájese, que quiero abrazarle!",
        "patter",
        88,
    ),
    Ambush(MOTHER.name),
    Turn(
        DIRECTOR,
        """
        —Mi hijo no ha pasado de Albacete —dice el armario.

        Se abre, y sale una señora de metro y medio con el hueso del jamón en alto.
        """,
    ),
    Turn(
        LOURDES,
        """
        No me aparto. Abro la libreta.

        —Señora, el niño guarda tres mil pesetas entre las teclas. ¿A usted cuánto le da para la compra?
        """,
        "nerve",
        31,
    ),
    EndTurns(
        """
        El hueso cambia de rumbo. Cobráis los once plazos de mano de la madre, que añade el duodécimo para que
        os llevéis también el piano. Decís que volveréis con una cuerda.
        """
    ),
)
