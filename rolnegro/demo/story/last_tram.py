"""The third scene: a fight that waits for the visitor, with spends to declare and a proposal to rule on."""

from combat.card_rules.consequences import PUSHES, Modify, Shed, Trade
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import AllyTest, At, Moment, OffersTest, Pays
from combat.cards import Severity
from combat.foes import TIERS
from combat.objectives import Objective
from rolnegro.decks.models import CardKind
from rolnegro.demo.steps import Step
from rolnegro.demo.steps.case import Give, Prepare
from rolnegro.demo.steps.decks import Card, Deal, Foe
from rolnegro.demo.steps.fights import Fight, Spend, Vote
from rolnegro.demo.steps.modifiers import Impose, Propose
from rolnegro.demo.steps.scenes import Day, Extra, Post, Scene
from rolnegro.demo.story import case
from rolnegro.demo.story.cast import ABOARD, DIRECTOR, GRETA, HECTOR, LOURDES, TRAM_SCENE

DEAD_MAN = Extra(
    "Don Anselmo",
    "Conservero, inventor y difunto. Tiene cuerda para seis horas, si no sube escaleras.",
    listed=False,
)
HANDIWORK = Card(
    "Un trabajo bien hecho",
    CardKind.SHOCK,
    Severity.MINOR,
    "Es lo mejor que ha salido de tus manos, y acaba de darte las buenas noches.",
    rules=(when(OffersTest("stability", 4), Shed()), when(Pays(PUSHES), Shed())),
)
INSPECTORS = Foe(
    "Los inspectores de la Eléctrica",
    TIERS["even"],
    Card(
        "Primer aviso",
        CardKind.INJURY,
        Severity.MINOR,
        "Un golpe de tenazas en los nudillos, sin acritud. Te dejan copia.",
        rules=(when(AllyTest("first_aid", 3), Shed()), when(At(Moment.INTERVAL), Shed())),
    ),
    Card(
        "Corte de suministro",
        CardKind.INJURY,
        Severity.MAJOR,
        "Se fue la luz detrás de tu oreja. Ha vuelto, pero no a todas las habitaciones.",
        rules=(while_held(Modify(-2)), when(AllyTest("first_aid", 5), Trade("Caldo y reposo"))),
    ),
    description="Impermeable de hule, tenazas de medio metro. Han dejado a oscuras un quirófano y dos bodas.",
    numbers="Tres: uno lee y dos cortan",
    intelligent=True,
)

STEPS: tuple[Step, ...] = (
    Day(ago=2, hour=21),
    DEAD_MAN,
    Prepare((case.DEBTOR,)),
    Scene(TRAM_SCENE, ABOARD),
    Post(
        DIRECTOR,
        """
        El 7 sale del puerto a la una y diez y sube al cementerio, donde da la vuelta porque nadie ha pedido
        nunca ir más lejos. Marie Jane se ha llevado a los dos cojos a la casa de socorro. Vosotros tres lo
        cogéis en marcha.

        Hay un solo viajero. Abrigo bueno, bufanda hasta la nariz. De la manga le sale un cable que entra en
        una maleta. Todas las ventanillas están empañadas menos la suya.
        """,
    ),
    Post(
        LOURDES,
        "—¿Don Anselmo Urquiza? —Me siento enfrente y saco el recibo—. Le acompaño en el sentimiento. "
        "Son nueve mil pesetas.",
    ),
    Post(
        DIRECTOR,
        """
        —Las tendrá. Pero apártese un poco, haga el favor, que llegamos a mi calle.

        Pasa un mirador, en un segundo piso. Dentro, una mujer de luto hace un solitario con todas las
        lámparas encendidas. Dura cuatro segundos.

        —Treinta años diciéndole que apagara —dice—. Y hay que ver lo guapa que está con luz.
        """,
        voice=DEAD_MAN,
    ),
    Give(case.DEBTOR),
    Post(
        DIRECTOR,
        """
        Se baja la bufanda un dedo, solo hacia tu lado. Punto de colchonero, seda del dos. Rematas siempre a
        la izquierda.

        —No se me ha soltado ni uno, doctora —susurra—. Descuide: yo soy una tumba.
        """,
        notes="Te prometí el peor momento. Te llevas una Conmoción; no resta, pero cuenta.",
        voice=DEAD_MAN,
        to=(GRETA,),
    ),
    Deal(GRETA, HANDIWORK, "Un antiguo paciente, en el tranvía."),
    Day(ago=1, hour=16),
    Fight(
        INSPECTORS,
        Objective.ESCAPE,
        ABOARD,
        """
        En la parada del Gasómetro suben tres impermeables de hule. No pagan.

        —Abonado 4.417 —lee el primero—. Once recibos devueltos. Se procede.

        El segundo corta el cable. El tercero coge la maleta de los acumuladores y tira hacia la plataforma.
        Don Anselmo levanta un dedo para objetar algo, y el dedo se queda ahí.

        Faltan dos paradas para el cementerio. Sería una lástima que le pillara tan a mano.
        """,
        notes="Sin la maleta le quedan cinco minutos. Ellos solo quieren bajarse con ella.",
    ),
    Vote(GRETA, Objective.GAIN_ITEM),
    Vote(HECTOR, Objective.BEAT_UP),
    Vote(LOURDES, Objective.GAIN_ITEM),
    Impose("Pasillo estrecho", +1, "Hay que ir de uno en uno, y las tenazas llegan antes."),
    Post(
        LOURDES,
        """
        Me toco el bolsillo del abrigo. Bastaría con quedarse sentada.

        —Ese señor es moroso nuestro —digo, y me levanto—. Pónganse a la cola.
        """,
    ),
    Spend(LOURDES, 2),
    Propose(HECTOR, "La curva del Matadero", -1, "Cojo este tranvía a diario. Yo sé cuándo agarrarme."),
    Post(
        HECTOR,
        "Me quito el reloj. Miro a Greta, que tiene la muñeca como una berenjena.\n\n—Tú dirás, doctora.",
        notes="""
            Greta, te quedan 4 de Lucha y el mordisco te resta 1. Si te los guardas, lo más fácil es que te
            caiga la segunda Herida. Si los gastas, a ver con qué pegas el resto de la noche. Yo declaro
            cuando vea lo tuyo.
        """,
    ),
)
