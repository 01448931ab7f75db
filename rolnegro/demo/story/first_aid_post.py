"""The fourth scene: a gunfight whose first round is told, and whose second waits for the visitor."""

from rolnegro.demo.steps import Step
from rolnegro.demo.steps.case import Give, Prepare
from rolnegro.demo.steps.gunfights import Declare, Gunfight, Lineup, Order, Resolve, StepTo
from rolnegro.demo.steps.maps import FloorPlan
from rolnegro.demo.steps.scenes import Check, Day, Extra, Post, Scene
from rolnegro.demo.steps.sheets import Arm, Gang
from rolnegro.demo.story import case
from rolnegro.demo.story.cast import DIRECTOR, FABIAN, GUNFIGHT_SCENE, IN_THE_GUNFIGHT, JEAN_POL, MARIE_JANE
from sombra.gear import Cover
from sombra.gunfight.declarations import Verb

UNDERTAKER = Extra(
    "Señor Cifuentes",
    "Gerente de Pompas La Definitiva. Cuando te da la mano, te está tomando la medida.",
    template="Peso pesado",
)
BEARERS = Gang("Gorila", "Porteador", 2)
COACHMAN = Extra(
    "El cochero",
    "Cuarenta años conduciendo a paso de entierro. Llega tarde a todo, pero llega.",
    listed=False,
    template="Chófer de atracos",
)
PLAN = FloorPlan(
    "La casa de socorro",
    "first-aid-plan",
    width=19,
    walls=(
        ((15, 5.8), (15, 1), (1, 1), (1, 13), (15, 13), (15, 11.6)),
        ((15, 10.2), (15, 7.2)),
        ((1, 4.5), (1.8, 4.5)),
        ((3, 4.5), (13.4, 4.5)),
        ((14.6, 4.5), (15, 4.5)),
        ((7, 1), (7, 2.2)),
        ((7, 3.4), (7, 4.5)),
        ((1, 8.5), (1.4, 8.5)),
        ((2.6, 8.5), (15, 8.5)),
    ),
    open_doors=(((15, 5.8), (15, 7.2)), ((1.8, 4.5), (3, 4.5)), ((7, 2.2), (7, 3.4))),
    closed_doors=(((13.4, 4.5), (14.6, 4.5)), ((1.4, 8.5), (2.6, 8.5)), ((15, 10.2), (15, 11.6))),
    cover={
        Cover("Mesa de curas", 8): ((3.6, 5.2), (3.6, 7.8)),
        Cover("Ataúd de roble", 8): ((11.9, 5.1), (11.9, 7.9)),
    },
    places={
        "Botiquín": (4, 2.8),
        "Consulta": (12.2, 2.8),
        "Puerta de la consulta": (14, 4.9),
        "Banco": (7.8, 7.5),
        "Calle": (16.2, 9),
        "Patio": (5.5, 11),
    },
    tokens={
        JEAN_POL.character: (3.1, 4.85),
        FABIAN.character: (2.9, 6.3),
        MARIE_JANE.character: (2.9, 7.6),
        BEARERS.names[0]: (12.6, 5.3),
        BEARERS.names[1]: (12.6, 6.5),
        UNDERTAKER.name: (12.9, 7.8),
        COACHMAN.name: (11, 11),
    },
    clear=(((0, 0), (19, 8.6)), ((14.9, 0), (19, 14))),
)

STEPS: tuple[Step, ...] = (
    Day(ago=1, hour=18),
    UNDERTAKER,
    BEARERS,
    COACHMAN,
    Scene(GUNFIGHT_SCENE, IN_THE_GUNFIGHT),
    Prepare((case.UNDERTAKER, case.RULINGS, case.TREMOR)),
    Post(
        DIRECTOR,
        """
        La casa de socorro del puerto es un pasillo de azulejo con una mesa de curas al fondo. El practicante
        os ha pintado de yodo, ha preguntado si el perro estaba vacunado y, al oír la respuesta, ha salido a
        tomar el aire. En el banco duerme el sereno, con el revólver colgado del perchero.

        Fabian no ha soltado la carpeta que cogió en la cámara. Dentro hay una factura de Pompas La
        Definitiva: un entierro de primera, con seis caballos. Donde pone «difunto», alguien ha escrito a
        lápiz «lo trae el cliente».
        """,
        notes="Aquí jugamos con el Sistema Sombra: 3d10, y cuanto menos, mejor. Aviso de que las armas matan.",
    ),
    Give(case.RULINGS),
    Post(
        FABIAN,
        """
        —Cobraron por enterrar una caja vacía. Y del seguro, otra vez. Esto lo devolvemos mañana por correo,
        sin remite, y... ¿No oís un motor? Uno que va muy despacio.
        """,
        check=Check("notice", "Ese motor", (3, 5, 4)),
    ),
    Post(
        DIRECTOR,
        """
        Es un coche fúnebre. Gracias a Fabian, cuando se abre la puerta ya habéis volcado la mesa. Entran dos
        porteadores con un ataúd, y detrás un señor de chistera abrazado a una corona de claveles.

        —Buenas noches. Venimos a por una carpeta y tres servicios.

        —Aquí no se ha muerto nadie —dice Marie Jane.

        —La casa se ocupa de todo, señorita.
        """,
        voice=UNDERTAKER,
    ),
    Give(case.UNDERTAKER),
    Arm(MARIE_JANE, "Pistola ametralladora", 20, "Pasó la Verja en una lata de galletas."),
    Arm(JEAN_POL, "Pistola de bolsillo", 6, "Cachas de nácar. La ganó con cinco ases."),
    Arm(FABIAN, "Revólver reglamentario", 6, "Del sereno, que no lo está usando."),
    PLAN,
    Gunfight(
        "Tres servicios",
        (
            Lineup(
                "La Puntual",
                tuple(one.character for one in IN_THE_GUNFIGHT),
            ),
            Lineup(
                "La Definitiva",
                (UNDERTAKER.name, *BEARERS.names),
                hidden=(COACHMAN.name,),
            ),
        ),
        """
        Cruzan el ataúd en el pasillo y se arrodillan detrás, con mucho oficio. De entre los claveles asoma
        el cañón de un subfusil. La cinta dice: «Tus acreedores no te olvidan».
        """,
        notes="Diez metros y cobertura media. Declarad en el orden que queráis.",
    ),
    Declare(
        MARIE_JANE,
        Verb.SWEEP,
        BEARERS.names,
        """
        Saco de la bolsa de las mallas lo que no declaré en la aduana. De izquierda a derecha, como se saluda
        al público.

        —Sorry, que no traigo suelto.
        """,
    ),
    Declare(
        FABIAN,
        Verb.SHOOT,
        (UNDERTAKER.name,),
        "Levanto el revólver por encima de la mesa. El resto de mí se queda donde está.",
    ),
    Declare(
        JEAN_POL,
        Verb.AIM,
        (UNDERTAKER.name,),
        "Miro el suelo. Yodo. Me quedo de pie, de perfil y con una mano a la espalda, como en Marsella.",
        notes="Renuncio a la cobertura. Sé lo que hago.",
    ),
    Order(BEARERS.names, Verb.SHOOT, (MARIE_JANE.character,)),
    Order((UNDERTAKER.name,), Verb.SWEEP, (JEAN_POL.character, FABIAN.character)),
    Resolve(
        (
            (4, 5, 3),  # Marie Jane hits one bearer,
            (6, 4, 3),  # and the coffin saves the other.
            (9, 8, 6),  # Fabian misses.
            (8, 9, 5),  # So do both bearers.
            (10, 6, 4),
            (6, 5, 3),  # Cifuentes hits Jean Pol for 9,
            (3, 4, 2),  # and the table saves Fabian.
        ),
        """
        Tres segundos y medio. Marie Jane le descose la manga a un porteador y firma el resto en el roble.
        Fabian acierta de lleno en el calendario. Después habla la corona, y el pasillo se llena de claveles
        y de azulejo.

        Jean Pol da dos pasos atrás, como quien cede el paso. El sereno se da la vuelta en el banco.
        """,
        notes="Jean Pol: escuece un poco, nada más.",
        hiding={JEAN_POL.character: 6},
    ),
    Post(
        DIRECTOR,
        "La faja le está sujetando algo más que la figura. El cochero da la vuelta por el patio.",
        notes="""
            Para acordarme: Jean Pol cree que son 3 puntos y son 9, y sangra. Revelar al cochero cuando
            alguien dé esto por ganado.
        """,
        to=(DIRECTOR,),
    ),
    StepTo(
        JEAN_POL,
        (2, 6.9),
        """
        —No es nada —digo, y entonces veo el agujero. En la americana. Por delante, donde no hay zurcido que
        valga.

        —Mare de Déu.

        Ya da todo igual. Me tiro al yodo, y me quedan @Los autos del seguro a un palmo de la nariz.
        """,
        notes="Faltáis vosotros dos. Marie Jane: por la consulta se les sale por detrás del ataúd.",
    ),
)
