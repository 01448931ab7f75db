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
    story="""
        Nació en una caravana, entre dos funciones. Lourdes la encontró colgada de la cornisa de un moroso
        y, en vez de llamar a un guardia, le preguntó cuánto cobraba.
    """,
    investigative=("Arquitectura", "Contrabando", "Idiomas"),
    ratings={"athletics": 9, "fighting": 6, "health": 5, "stability": 5, "sense_trouble": 4, "stealth": 7},
    scores={"strength": 6, "agility": 9, "coordination": 8, "speed": 8, "perception": 6}
    | {"automatic_weapons": 12, "jump": 14, "sneak": 11, "brawl": 8},
)
LOURDES = Person(
    "lourdes",
    character="Lourdes",
    description="""
        Diecinueve años de monja ecónoma. Salió del convento con un paraguas y la certeza de que el perdón
        de las deudas es una errata del padrenuestro. La agencia es suya.
    """,
    story="""
        Cuadró las cuentas del convento tan bien que apareció lo que el obispado se llevaba. La invitaron
        a reflexionar en otra parte, y abrió la agencia enfrente.
    """,
    investigative=("Contabilidad", "Detectar mentiras", "Teología"),
    ratings={"athletics": 3, "fighting": 6, "health": 6, "stability": 8, "preparedness": 7, "morale": 6},
    scores={"speed": 3, "intuition": 8, "logic": 8, "will": 10}
    | {"clubs": 11, "intimidate": 13, "notice": 11, "medicine": 6},
)
JEAN_POL = Person(
    "jeanpol",
    character="Jean Pol",
    description="""
        Tahúr. Dice que es de Marsella, y lo sostiene incluso cuando su madre le llama desde Reus. Todo su
        patrimonio es un traje de alpaca color barquillo.
    """,
    story="""
        Llegó a la agencia como deudor. Se jugó la deuda a la carta más alta, hizo trampas, perdió de
        todos modos y desde entonces la paga trabajando.
    """,
    investigative=("Adulación", "Bajos fondos", "Falsificaciones"),
    ratings={"athletics": 4, "driving": 7, "fighting": 5, "health": 5, "stability": 5, "sense_trouble": 6},
    scores={"strength": 4, "coordination": 7, "perception": 7, "intuition": 7}
    | {"handguns": 12, "drive": 12, "streetwise": 13, "notice": 9},
)
GRETA = Person(
    "greta",
    character="Greta",
    description="""
        Veterinaria hasta que el Colegio opinó otra cosa. Cose a quien no puede ir al hospital y no nota
        gran diferencia con la clientela de antes. Del invierno pasado no habla.
    """,
    story="""
        Tuvo consulta con placa dorada hasta la noche en que le sacó una bala a un estibador y lo apuntó
        en el libro como mulo. El estibador aún le manda turrón.
    """,
    investigative=("Anatomía", "Farmacia", "Trato con animales"),
    ratings={"athletics": 4, "fighting": 6, "health": 6, "stability": 5, "first_aid": 9, "stealth": 4},
    scores={"coordination": 7, "concentration": 8, "logic": 8, "will": 4}
    | {"medicine": 13, "blades": 10, "notice": 9, "sneak": 8},
)
FABIAN = Person(
    "fabian",
    character="Fabian",
    description="""
        Leyó contadores para la Eléctrica durante doce años, hasta que se descubrió que a los pobres se los
        leía por encima. Tiene miedo de casi todo y casi siempre acierta.
    """,
    story="""
        Lo despidieron un martes y nadie le pidió las llaves. Abre con ellas todos los cuartos de
        contadores de la ciudad, y cada noche decide devolverlas.
    """,
    investigative=("Burocracia", "Callejero", "Electricidad"),
    ratings={"athletics": 4, "fighting": 4, "health": 5, "stability": 3, "sense_trouble": 8, "mechanics": 9},
    scores={"strength": 4, "perception": 8, "invention": 8, "will": 3}
    | {"handguns": 9, "notice": 12, "tinker": 13, "medicine": 9},
)
HECTOR = Person(
    "hector",
    character="Héctor",
    description="""
        Peso pesado: treinta y un combates, treinta perdidos por encargo. El otro lo ganó sin querer y
        todavía lo está pagando. Cría canarios.
    """,
    story="""
        Tenía que caer en el quinto asalto, pero estornudó con el puño cerrado. Lourdes compró su deuda a
        precio de saldo, con los canarios incluidos.
    """,
    investigative=("Apuestas", "Intimidación"),
    ratings={"athletics": 6, "driving": 4, "fighting": 5, "health": 10, "stability": 6, "morale": 4},
    scores={"strength": 9, "resistance": 9, "vitality": 7, "speed": 4, "logic": 4}
    | {"brawl": 14, "intimidate": 11, "drive": 8, "streetwise": 9},
)
REME = Person(
    "reme",
    character="Reme",
    description="""
        Taxista. Su marido se bajó a por tabaco en 1949 y le dijo que esperase. Ella ha hecho otras carreras
        desde entonces, pero aquella la sigue contando.
    """,
    story="""
        Aprendió a conducir con la ambulancia de su padre, que también era el coche fúnebre. Nunca ha
        llegado tarde a ninguna de las dos cosas.
    """,
    investigative=("Callejero", "Cotilleos"),
    ratings={"athletics": 3, "driving": 10, "fighting": 4, "health": 6, "stability": 7, "mechanics": 6},
    scores={"coordination": 8, "agility": 6, "speed": 7, "perception": 7, "will": 8}
    | {"drive": 14, "tinker": 10, "streetwise": 12, "brawl": 8},
)
TRISTAN = Person(
    "tristan",
    character="Tristán",
    description="""
        Tuvo veinte años una caseta de tiro, con todas las miras torcidas. Apunta un palmo a la izquierda de
        lo que quiere, también cuando habla.
    """,
    story="""
        Cerró la caseta el día en que una niña bizca le ganó todos los premios. Subió al taxi de Reme sin
        dar una dirección, y todavía no se ha decidido.
    """,
    investigative=("Balística", "Regateo"),
    ratings={"athletics": 6, "fighting": 7, "health": 5, "stability": 5, "sense_trouble": 5, "mechanics": 5},
    scores={"coordination": 8, "agility": 7, "speed": 7, "perception": 8}
    | {"handguns": 14, "jump": 11, "brawl": 9, "notice": 10},
)

AGENCY = (MARIE_JANE, LOURDES, JEAN_POL, GRETA, FABIAN, HECTOR)
ABOARD = (GRETA, LOURDES, HECTOR)
IN_THE_GUNFIGHT = (MARIE_JANE, JEAN_POL, FABIAN)
IN_THE_TAXI = (REME, TRISTAN)
EVERYONE = (DIRECTOR, *AGENCY, *IN_THE_TAXI, SPECTATOR)

PIANO_SCENE = "Once plazos de un piano"
OFFICE_SCENE, CANNERY_SCENE = "Un recibo a nombre del difunto", "Conservas Urquiza"
TRAM_SCENE, GUNFIGHT_SCENE, CHASE_SCENE = "El último tranvía", "La casa de socorro", "Tarifa nocturna"
