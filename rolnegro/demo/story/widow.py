"""The first scene: the client."""

from rolnegro.demo.steps import Step
from rolnegro.demo.steps.case import Give, Prepare
from rolnegro.demo.steps.languages import Language, PostInALanguage
from rolnegro.demo.steps.scenes import Day, Extra, OnlyFor, Post, Scene
from rolnegro.demo.story import case
from rolnegro.demo.story.cast import (
    AGENCY,
    DIRECTOR,
    FABIAN,
    GRETA,
    HECTOR,
    JEAN_POL,
    LOURDES,
    MARIE_JANE,
    OFFICE_SCENE,
)

WIDOW = Extra(
    "Doña Amparo",
    "Viuda de Anselmo Urquiza, conservero e inventor. El luto le sienta mejor que el matrimonio.",
)
FRENCH = Language("francés", known_by=(LOURDES, MARIE_JANE))

STEPS: tuple[Step, ...] = (
    Day(ago=6, hour=20),
    WIDOW,
    FRENCH,
    Language("latín", known_by=(LOURDES, GRETA)),
    Prepare((case.BILL, case.CLIENT, case.BURIAL)),
    Scene(OFFICE_SCENE, AGENCY),
    Post(
        DIRECTOR,
        """
        Recobros La Puntual ocupa un entresuelo de la calle del Ancla, encima de una ortopedia. Sois seis y
        hay cuatro sillas. Llueve desde el Pilar.

        La mujer llega a la hora de cerrar, de luto hasta los guantes. Mira a Héctor hasta que Héctor se
        levanta, ocupa su sitio y deja sobre la mesa un papel doblado en cuatro.
        """,
        notes="Empezamos. Un mensaje cada uno para presentaros, y mañana os llevo a un sitio peor.",
    ),
    Post(
        DIRECTOR,
        """
        —Mi marido lleva once meses muerto y sigue gastando luz.

        Alisa el recibo con el canto de la mano.

        —Cerré la conservera el día del entierro. Eché el candado yo misma. Desde entonces, cada mes, un
        poco más: nueve mil pesetas en octubre. En vida no me dejaba encender la lámpara del comedor.
        """,
        voice=WIDOW,
        passages=(
            OnlyFor(
                GRETA,
                """
                Lees la dirección del revés, y no te hace falta darle la vuelta. Conoces ese muelle. Todavía
                llevas en el maletín unas pinzas que huelen a escabeche.
                """,
                at=2,
            ),
        ),
    ),
    Give(case.BILL),
    Post(
        FABIAN,
        """
        Cojo el recibo por una esquina. Doce años leyendo contadores y todavía se me seca la boca.

        —Esto no es una bombilla olvidada, señora. Esto es la cámara frigorífica y algo más. Algo que de día
        casi no tira y a partir de las doce... Vamos, que yo no digo nada, pero es el consumo de alguien que
        se levanta.
        """,
    ),
    Post(
        JEAN_POL,
        """
        —Madame, en Marsella tenemos un dicho para estos casos.

        Le ofrezco fuego mientras busco uno. No fuma. Me quedo con la cerilla encendida y la cuenta hecha:
        las perlas son falsas, pero el cierre es de oro. Las buenas las ha vendido hace poco.
        """,
    ),
    Give(case.CLIENT),
    PostInALanguage(
        WIDOW,
        "—Conque de Marsella. Yo estudié con las ursulinas de Pau.",
        FRENCH,
        "—Si es usted francés, joven, apague esa cerilla. Si es un farsante, dígame que sí.",
    ),
    Post(JEAN_POL, "—Oui —arriesgo.\n\nLa cerilla me llega a los dedos."),
    Post(
        MARIE_JANE,
        """
        —¿La de Urquiza? ¿La de la claraboya rota? —Bajo los pies del archivador—. Eso es un paseíto,
        darling. ¿Hay guarda?
        """,
    ),
    Post(
        DIRECTOR,
        "—Había un mastín. Notario, se llamaba, porque cobraba por estar presente. Murió un mes antes que él.",
        voice=WIDOW,
    ),
    Post(HECTOR, "—Lo siento —digo.\n\nPor el perro."),
    Give(case.BURIAL, "La viuda saca del bolso un recordatorio. Le sobraron muchos."),
    Post(GRETA, "—Yo me quedaría a cuidar el teléfono.\n\nNos lo cortaron en agosto. Cojo el maletín."),
    Post(
        GRETA,
        "La viuda no me ha reconocido. Yo entraba siempre por la puerta del muelle.",
        notes="""
            Lo que hablamos: el invierno pasado Greta operó dos veces para Urquiza, de noche y sin preguntar.
            La primera vez fue el perro. La segunda le taparon la cara al paciente.
        """,
        to=(DIRECTOR,),
    ),
    Post(
        LOURDES,
        """
        —Trescientas al día, más gastos. Averiguamos quién le gasta la luz y se la cobramos.

        —¿Y si es un alma en pena? —pregunta Fabian.

        —Entonces tiene domicilio conocido.

        Acompaño a la señora hasta el portal.
        """,
    ),
    Post(
        DIRECTOR,
        """
        En el último escalón te mete un sobre en el bolsillo. Pesa bastante más que trescientas pesetas.

        —El ataúd lo llevaron entre dos, hermana, y uno iba fumando. No soy tonta. Si lo encuentra, no me lo
        traiga. Busque el interruptor.
        """,
        notes="Esto solo lo lees tú. Decide si se lo cuentas a los demás.",
        voice=WIDOW,
        to=(LOURDES,),
    ),
)
