"""The second scene: a finished fight, whose numbers are those of the rules' worked example."""

from combat.abilities import ATHLETICS, FIGHTING, HEALTH
from combat.card_rules.consequences import Modify, Shed, Trade
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import AllyTest, Pays
from combat.cards import Severity
from combat.fight.state import RewardKind
from combat.foes import TIERS
from combat.objectives import Objective
from rolnegro.decks.models import CardKind
from rolnegro.demo.steps import Step
from rolnegro.demo.steps.case import Give, Prepare, Theory
from rolnegro.demo.steps.chapters import CloseChapter
from rolnegro.demo.steps.decks import Card, Foe
from rolnegro.demo.steps.fights import Fight, Narrate, Reward, Roll, Spend, Toll, Vote
from rolnegro.demo.steps.modifiers import Accept, Impose, Propose
from rolnegro.demo.steps.scenes import Day, Post, Scene
from rolnegro.demo.story import case
from rolnegro.demo.story.cast import (
    AGENCY,
    CANNERY_SCENE,
    DIRECTOR,
    FABIAN,
    GRETA,
    HECTOR,
    JEAN_POL,
    LOURDES,
    MARIE_JANE,
)

BITE = Card(
    "Mordisco infeccioso",
    CardKind.INJURY,
    Severity.MINOR,
    "Apenas sangró. A medianoche las marcas de los dientes arden y una línea roja empieza a subir.",
    rules=(while_held(Modify(-1)), when(AllyTest("first_aid", 4), Shed()), when(Pays("health", 2), Shed())),
)
JAWS = Card(
    "Mandíbula de corriente continua",
    CardKind.INJURY,
    Severity.MAJOR,
    "Él no podía abrir la boca y tú no podías cerrarla. Desde entonces se te caen las cosas.",
    rules=(while_held(Modify(-2)), when(AllyTest("first_aid", 5), Trade("Catorce puntos"))),
)
DOG = Foe(
    "Notario",
    TIERS["even"],
    BITE,
    JAWS,
    description="Ochenta kilos de mastín difunto, conectados a la red por un trole. Sigue en su puesto.",
    numbers="Uno, a 220 voltios",
    never_surrenders=True,
)

STEPS: tuple[Step, ...] = (
    Day(ago=5, hour=18),
    Scene(CANNERY_SCENE, AGENCY),
    Fight(
        DOG,
        Objective.BLOCK,
        AGENCY,
        """
        Medianoche. Una tubería del frigorífico pierde amoniaco y la nave está llena de una niebla que
        escuece. Al fondo, bajo la puerta de la cámara, hay una raya de luz.

        Algo chisporrotea en el techo y se acerca por el raíl de los atunes. Del raíl baja una pértiga, como
        la de un tranvía. Al final de la pértiga hay un mastín.

        Tiene escarcha en el lomo y una costura muy pulcra de la garganta al vientre. No jadea: zumba. Fabian
        retrocede, se agarra a lo primero que encuentra y resulta ser la cadena de la sirena del turno.

        Notario se planta delante de la puerta, sacudiendo la cabeza. Por lo visto, nadie le ha dado de baja.
        """,
        notes="Él solo quiere que no paséis. Votad objetivo y proponed modificadores.",
    ),
    Vote(LOURDES, Objective.BREAK_THROUGH),
    Vote(FABIAN, Objective.ESCAPE),
    Vote(MARIE_JANE, Objective.BREAK_THROUGH),
    Vote(GRETA, Objective.RENDER_HELPLESS),
    Vote(JEAN_POL, Objective.BREAK_THROUGH),
    Vote(HECTOR, Objective.BREAK_THROUGH),
    Propose(LOURDES, "Desorientado", -2, "Con la sirena no nos oye, y con el amoniaco no nos huele."),
    Accept("Desorientado", -2, "Concedido. Que conste que Fabian lo hizo sin querer."),
    Impose("Impredecible", +1, "Cada bajón de tensión le cambia las intenciones."),
    Propose(FABIAN, "Niebla tóxica", +2, "Siento ser yo quien lo diga, pero aquí no se puede respirar."),
    Accept("Niebla tóxica", +1, "Greta os ha mojado los pañuelos en el vinagre del escabeche. Solo lloráis."),
    Spend(MARIE_JANE, 3),
    Spend(LOURDES, 3),
    Spend(JEAN_POL, 2),
    Spend(GRETA, 2),
    Spend(FABIAN, 1),
    Spend(HECTOR, 1),
    Day(ago=4, hour=19),
    Roll(
        MARIE_JANE,
        3,
        """
        Donde hay un raíl hay un cambio de agujas. Me descalzo, subo por las cajas de bonito y salto a por el
        gancho más cercano. Sin red, como los domingos.
        """,
    ),
    Toll(
        MARIE_JANE,
        ATHLETICS,
        """
        Un gancho, dos, y la palanca con el talón. El hombro me cruje, pero el perro sale desviado hacia
        Etiquetado con cara de viajero que se ha equivocado de andén.

        —Mind the gap, mi arma.
        """,
    ),
    Roll(
        LOURDES,
        5,
        """
        Volverá. Avanzo por el centro del pasillo con el paraguas cerrado. He vigilado un comedor de
        doscientas internas y sé que la autoridad consiste en no apretar el paso.
        """,
    ),
    Toll(
        LOURDES,
        HEALTH,
        """
        Sale de la niebla con la boca abierta. Le meto el paraguas dentro y lo abro.

        —Siéntese.

        El calambre me llega hasta las muelas. Pero se sienta.
        """,
    ),
    Roll(
        JEAN_POL,
        2,
        """
        En cuanto escupe las varillas, lo cito de lejos con una lona para que pasen las señoras. En Marsella
        se torea muchísimo.
        """,
    ),
    Toll(
        JEAN_POL,
        None,
        """
        Dos pases limpios. Para librarme del tercero bastaría con tirarme al suelo, y el suelo tiene un dedo
        de aceite de sardina. Miro el traje. Miro al perro. Me subo la pernera.
        """,
        notes="No pago el Precio. La pierna se cura sola; la alpaca, no.",
    ),
    Narrate(
        DIRECTOR,
        """
        Notario acepta la pantorrilla como quien sella una póliza. Tiene los dientes helados. Todos oís con
        claridad lo que grita Jean Pol, y no es francés.
        """,
    ),
    Day(ago=3, hour=19),
    Roll(
        GRETA,
        1,
        """
        Hay un borne detrás de la oreja izquierda. Media vuelta y se duerme. Me arrodillo y le enseño la mano.

        —Quieto, chico. Ya sabes que no duele.
        """,
    ),
    Toll(GRETA, HEALTH),
    Roll(
        FABIAN,
        2,
        """
        —¿Cómo que «ya sabes»? Greta, ¿cómo que...? Bueno, luego.

        Corro al cuadro de fusibles. Es un modelo del treinta y cuatro: se quita el tercero y se apaga todo.
        O el cuarto.
        """,
    ),
    Toll(FABIAN, FIGHTING),
    Narrate(
        DIRECTOR,
        """
        El perro huele la mano de Greta y, por primera vez en un año, mueve el rabo. Apoya el hocico en su
        muñeca. Va a salir bien.

        Era el cuarto. Al quitar el tercero se apaga el frigorífico y toda la corriente se va al raíl. Las
        mandíbulas se cierran solas. Después Notario cruza la nave a velocidad de expreso y presenta su
        reclamación en el muslo de Fabian.
        """,
    ),
    Roll(HECTOR, 3, "A un perro no le pego. Lo abrazo, como en el octavo asalto, y espero a la campana."),
    Toll(HECTOR, ATHLETICS, "Pesa. Se me calientan los empastes.\n\n—Ya está, bonito —le digo—. Pasad."),
    Narrate(
        MARIE_JANE,
        """
        Cabeza abajo, descorro el cerrojo de arriba y los voy contando según entran: una monja, dos cojos,
        una que no mira a nadie. Héctor suelta al perro y pasa el último. Me dejo caer detrás y saludo. Es la
        costumbre.
        """,
    ),
    Reward(LOURDES, RewardKind.PUSH),
    Narrate(
        LOURDES,
        """
        El raíl termina a un palmo de la puerta, y el perro también. Cierro. Apunto en gastos un paraguas.

        Dentro hay una butaca, una lámpara encendida y el periódico de hoy. En el suelo, un cable grueso que
        no lleva a nadie. Sobre la mesa, cuarenta billetes de la línea 7, todos del último servicio.

        —Nuestro deudor —digo— ha salido.
        """,
    ),
    Prepare((case.CABLE, case.BOAT, case.HOUSE, case.FAINT, case.BLACKOUT)),
    Post(
        FABIAN,
        """
        Me siento en el suelo, por la pierna, y repaso @El recibo con los dedos. Dos veces.

        —No me salen las cuentas. Aquí hay más luz que muerto.
        """,
    ),
    Give(case.CABLE, "Desde el suelo se ve lo que hay detrás de la butaca."),
    Give(case.BOAT, "Por el ventanuco, a la izquierda:"),
    Give(case.HOUSE, "Y a la derecha:"),
    Give(case.FAINT, "Debajo del periódico de hoy, Urquiza guarda dos recortes."),
    Give(case.BLACKOUT),
    Theory(
        MARIE_JANE,
        "Urquiza se fuga en el barco",
        """
        Se hace el muerto, con mucho método, y mientras tanto carga baterías en la bodega para llegar a
        Tánger. Los recortes los guarda porque le tiene miedo al juez. Elementary, mi arma.
        """,
        (case.BILL, case.CABLE, case.BOAT),
    ),
    CloseChapter(
        "Alta de suministro",
        """
        Doña Amparo encargó a La Puntual averiguar por qué su difunto gasta nueve mil pesetas de luz. En la
        conservera esperaba el mastín, también difunto, que mordió a media plantilla.

        Urquiza no estaba: sale de noche, en el tranvía. Pero él solo gasta tres mil. El resto se va por un
        segundo cable, hacia su barco o hacia la casa del juez. ¿Quién hay en la otra punta?
        """,
        next_title="Aviso de corte",
    ),
)
