"""What is said out of character."""

from rolnegro.demo.steps import Step
from rolnegro.demo.steps.scenes import OFF_TOPIC, RULES, Day, Dice, Post
from rolnegro.demo.steps.votes import Vote
from rolnegro.demo.story.cast import (
    DIRECTOR,
    FABIAN,
    GRETA,
    HECTOR,
    JEAN_POL,
    LOURDES,
    MARIE_JANE,
    REME,
    SPECTATOR,
    TRISTAN,
)

BEFORE_PLAY: tuple[Step, ...] = (
    Day(ago=7, hour=19),
    RULES,
    Post(
        DIRECTOR,
        """
        Ritmo: un mensaje al día. Quien vaya a faltar, que avise, y su personaje se queda vigilando el coche
        sin que le cueste nada al grupo.

        Los diálogos, con raya. Lo que no sea historia, a las Notas de juego. Y si vuestro personaje esconde
        algo, contádmelo solo a mí: prometo usarlo en el peor momento.
        """,
    ),
    Post(
        DIRECTOR,
        """
        Las peleas van a una tirada por cabeza. Votáis qué queréis conseguir, regateamos la dificultad y
        cada cual declara cuánta Lucha gasta antes de ver ningún dado.

        Tu margen es un d6 más tu gasto, menos la dificultad. Si los márgenes de todos suman 0 o más, ganáis.
        Quien falla se lleva una carta aunque gane el grupo, y la tercera Herida mata.

        Las reservas no se recuperan hasta cerrar el caso. La noche es larga: administraos.
        """,
    ),
    OFF_TOPIC,
    Post(FABIAN, "¿Se puede jugar con un cobarde? Lo pregunto por el personaje."),
    Post(LOURDES, "Se puede, pero va delante, que es donde le veo."),
)

AFTER_THE_DOG: tuple[Step, ...] = (
    Day(ago=2, hour=9),
    OFF_TOPIC,
    Post(SPECTATOR, "Yo solo vengo a leer, pero necesito saber si el perro está bien."),
    Post(DIRECTOR, "El perro está muerto desde 1957. Por lo demás, estupendamente."),
    Post(JEAN_POL, "Por mi pierna no pregunta nadie."),
    Dice(DIRECTOR, "Venga, pregunto yo. A los dados.", "2d6+1", "Puntos de sutura", (4, 6)),
)

WHERE_NEXT: tuple[Step, ...] = (
    OFF_TOPIC,
    Vote(
        LOURDES,
        "Si alguien llega vivo al amanecer, habrá que seguir cobrando. Id votando, que luego todo son prisas.",
        "¿Por dónde seguimos?",
        {
            "El barco de Urquiza": (MARIE_JANE, REME, TRISTAN),
            "La casa del juez": (LOURDES, GRETA, HECTOR),
            "Por la cama, cada uno en la suya": (FABIAN,),
        },
    ),
)
