"""The table, and the staff of Recobros La Puntual."""

from rolnegro.campaigns.models import Role
from rolnegro.demo.people import Person

DIRECTOR = Person("director", Role.GM)
SPECTATOR = Person("espectador", Role.SPECTATOR)

MARIE_JANE = Person(
    "mariejane",
    character="Marie Jane",
    description="""
        Trapecista, de Gibraltar. El circo quebró en Puerto Lóbrego y a ella le pagaron el finiquito en
        cuerda. Entra en las casas por donde nadie ha pensado en poner cerradura.
    """,
    investigative=("Arquitectura", "Contrabando", "Idiomas"),
    ratings={"athletics": 9, "fighting": 6, "health": 5, "stability": 5, "sense_trouble": 4, "stealth": 7},
)
LOURDES = Person(
    "lourdes",
    character="Lourdes",
    description="""
        Diecinueve años de monja ecónoma. Salió del convento con un paraguas y la certeza de que el perdón
        de las deudas es una errata del padrenuestro. La agencia es suya.
    """,
    investigative=("Contabilidad", "Detectar mentiras", "Teología"),
    ratings={"athletics": 3, "fighting": 6, "health": 6, "stability": 8, "preparedness": 7, "morale": 6},
)
JEAN_POL = Person(
    "jeanpol",
    character="Jean Pol",
    description="""
        Tahúr. Dice que es de Marsella, y lo sostiene incluso cuando su madre le llama desde Reus. Todo su
        patrimonio es un traje de alpaca color barquillo.
    """,
    investigative=("Adulación", "Bajos fondos", "Falsificación"),
    ratings={"athletics": 4, "driving": 7, "fighting": 5, "health": 5, "stability": 5, "sense_trouble": 6},
)
GRETA = Person(
    "greta",
    character="Greta",
    description="""
        Veterinaria hasta que el Colegio opinó otra cosa. Cose a quien no puede ir al hospital y no nota
        gran diferencia con la clientela de antes. Del invierno pasado no habla.
    """,
    investigative=("Anatomía", "Farmacia", "Trato con animales"),
    ratings={"athletics": 4, "fighting": 6, "health": 6, "stability": 5, "first_aid": 9, "stealth": 4},
)
FABIAN = Person(
    "fabian",
    character="Fabian",
    description="""
        Leyó contadores para la Eléctrica durante doce años, hasta que se descubrió que a los pobres se los
        leía por encima. Tiene miedo de casi todo y casi siempre acierta.
    """,
    investigative=("Burocracia", "Callejero", "Electricidad"),
    ratings={"athletics": 4, "fighting": 4, "health": 5, "stability": 3, "sense_trouble": 8, "mechanics": 9},
)
HECTOR = Person(
    "hector",
    character="Héctor",
    description="""
        Peso pesado: treinta y un combates, treinta perdidos por encargo. El otro lo ganó sin querer y
        todavía lo está pagando. Cría canarios.
    """,
    investigative=("Apuestas", "Intimidación"),
    ratings={"athletics": 6, "driving": 4, "fighting": 5, "health": 10, "stability": 6, "morale": 4},
)

AGENCY = (MARIE_JANE, LOURDES, JEAN_POL, GRETA, FABIAN, HECTOR)
EVERYONE = (DIRECTOR, *AGENCY, SPECTATOR)

AT_HAND = (DIRECTOR, GRETA, LOURDES, HECTOR)
"""The seats of the fight that waits, which the switcher always shows."""

NEWCOMER = GRETA
"""The seat that a visitor is offered first."""
