"""The case file: who uses the other six thousand pesetas? The scenes prepare and give these entries.

`TREMOR` is the answer, and nobody has found it.
"""

from datetime import date

from rolnegro.case.models import Kind
from rolnegro.demo.steps.case import Entry

BILL = Entry(
    Kind.DOCUMENT,
    "El recibo",
    """
    Abonado 4.417, Conservas Urquiza. Hasta febrero, unas tres mil pesetas al mes. En marzo salta a siete mil
    y ya no deja de subir: nueve mil en octubre. Al dorso, la Eléctrica desea al difunto felices fiestas.
    """,
    gm_notes="Urquiza, el perro y el frigorífico gastan tres mil. El caso son las otras seis mil.",
)
CLIENT = Entry(
    Kind.PERSON,
    "Doña Amparo",
    "La clienta. Quiere saber quién le gasta la luz. Lleva perlas falsas en un cierre de oro.",
    more="Las buenas las vendió para comprar un acumulador. Dijo en la tienda que era para la radio.",
    links={BILL.title: "Lo trae ella"},
)
BURIAL = Entry(
    Kind.EVENT,
    "El entierro",
    "Urquiza murió por Santa Lucía, patrona de los electricistas. Tuvo seis caballos y la caja cerrada.",
    links={CLIENT.title: "No la dejaron verlo"},
    day=date(1957, 12, 15),
)

CABLE = Entry(
    Kind.CLUE,
    "El segundo cable",
    """
    Un difunto, un mastín y un frigorífico no pasan de tres mil pesetas. El resto se va por un empalme
    sujeto con cinta de corona. Sale al muelle, donde solo hay un barco y una casa, y se mete en el agua.
    """,
    links={BILL.title: "Faltan seis mil pesetas"},
)
BOAT = Entry(
    Kind.PLACE,
    "El barco de Urquiza",
    "El Virgen del Amperio, bonitero. Lleva un año amarrado, pero de noche se ve luz en la bodega.",
    gm_notes="Pista falsa. La luz es una vela: ahí vive el contable, al que nadie ha avisado del cierre.",
    links={CABLE.title: "Le pasa por debajo"},
)
HOUSE = Entry(
    Kind.PLACE,
    "La casa del juez",
    """
    Al final del muelle. Don Casto Valcárcel celebra allí las vistas desde la primavera, con las persianas
    bajadas y sin levantarse de la mesa. Los abogados van con bufanda.
    """,
    more="Detrás del sillón, bajo el retrato oficial, hay un interruptor de porcelana. Él no llega.",
    gm_notes="La segunda parte, cuando entren. Don Casto lleva meses pidiendo por señas que lo apaguen.",
    links={CABLE.title: "Va en esa dirección"},
)
FAINT = Entry(
    Kind.EVENT,
    "El vahído del casino",
    """
    El juez Valcárcel se desploma sobre el seis doble. Un socio se ofrece a llevarlo a casa en su coche,
    donde cabe echado. A los tres días vuelve al trabajo, «más entero que nunca».
    """,
    links={HOUSE.title: "No ha vuelto a salir", BILL.title: "El mismo mes"},
    day=date(1958, 3, 2),
)
BLACKOUT = Entry(
    Kind.EVENT,
    "El apagón",
    """
    El puerto pasa cuarenta minutos sin luz. En la misma página se elogia al juez, que meditó cuarenta
    minutos, sin pestañear, entre «debo condenar» y «y condeno».
    """,
    links={HOUSE.title: "En plena vista"},
    day=date(1958, 8, 6),
)

DEBTOR = Entry(
    Kind.PERSON,
    "Don Anselmo",
    "El deudor. Está muerto y no lo discute. Del segundo cable dice que eso es secreto de sumario.",
    more="Cifuentes sabía que la caja iba vacía. En marzo le trajo un bulto con toga, y no pudo negarse.",
    gm_notes="La segunda parte la cuenta si le recuperan la maleta.",
    links={CLIENT.title: "Treinta años a oscuras", BURIAL.title: "No asistió"},
)

UNDERTAKER = Entry(
    Kind.PERSON,
    "Señor Cifuentes",
    "Enterró a Urquiza sin Urquiza. Es socio del casino, y el único que va en coche de la empresa.",
    links={BURIAL.title: "Lo cobró", FAINT.title: "Puso el coche"},
)
RULINGS = Entry(
    Kind.DOCUMENT,
    "Los autos del seguro",
    """
    Van grapados a la factura. Treinta y un autos, todos posteriores a marzo, mandan pagar otras tantas
    pólizas de vida a La Definitiva. Los firma el juez Valcárcel, con un trazo raro. Haría falta alguien que
    entendiera de firmas falsas.
    """,
    links={UNDERTAKER.title: "Único beneficiario", HOUSE.title: "Firmados allí"},
)
TREMOR = Entry(
    Kind.CLUE,
    "El pulso del juez",
    """
    La firma es auténtica, y eso es lo malo. De cerca, el trazo es una onda perfecta: cincuenta temblores
    por segundo. Ese pulso no lo da el coñac. Lo da la Eléctrica.

    El juez murió en el casino. Cifuentes lo tiene enchufado al contador de Urquiza, firmando lo que le
    pone delante, y cada mes hace falta más frío. Ahí están las seis mil pesetas. El cable no va al barco:
    va a la casa del juez.
    """,
    gm_notes="Jean Pol tiene el voto que falta. Si mira las firmas antes de votar, sabrá adónde ir.",
    links={RULINGS.title: "En cada firma", CABLE.title: "Acaba en él", BLACKOUT.title: "Se paró"},
    is_core=True,
    found_by=("Falsificaciones", "Electricidad"),
)
