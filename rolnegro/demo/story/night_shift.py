"""The fifth scene: a chase whose first cycle is told, and whose second waits for the visitor."""

from chases.plans import Stunt
from rolnegro.demo.steps import Step
from rolnegro.demo.steps.case import Give
from rolnegro.demo.steps.chases import Chase, Crew, PlayCycle, ShootTyres, TryStunt
from rolnegro.demo.steps.scenes import Day, Extra, Post, Scene
from rolnegro.demo.steps.sheets import Arm
from rolnegro.demo.story import case
from rolnegro.demo.story.cast import CHASE_SCENE, DIRECTOR, IN_THE_TAXI, REME, TRISTAN
from rolnegro.demo.story.widow import WIDOW

HEIR = Extra(
    "Cifuentes hijo",
    "Lleva el servicio de urgencias de La Definitiva. Más de una vez ha llegado antes que el médico.",
    template="Chófer de atracos",
)
MOURNER = Extra("La plañidera", "Llora por horas. Lo demás lo cobra aparte.", template="Gorila")
LINEMAN = Extra(
    "El del retén",
    "Averías de la Eléctrica, turno de noche. Nunca ha arreglado una, pero las ha causado muy buenas.",
    template="Chófer de atracos",
)
HEARSE = Crew("el coche fúnebre", "Berlina", HEIR.name, (MOURNER.name,), gap=1)

STEPS: tuple[Step, ...] = (
    Day(ago=1, hour=21),
    HEIR,
    MOURNER,
    LINEMAN,
    Scene(CHASE_SCENE, IN_THE_TAXI),
    Post(
        DIRECTOR,
        """
        Lourdes os paga por vigilar el portal de la clienta, no vaya a mudarse sin abonar la minuta. A la una
        y veinte pasa el 7. A la una y veintiuna baja doña Amparo, en zapatillas, con un acumulador en brazos.

        —Hoy he levantado la vista de las cartas. Iba con la bufanda mal puesta. —Lo deja en el asiento de
        atrás y lo tapa con la toquilla—. Es el de repuesto. Llévenselo, y no le digan que es de mi parte.
        """,
        notes="Os toca, turno de noche. El tranvía muere en el cementerio: llegad antes, y sin compañía.",
        voice=WIDOW,
    ),
    Give(case.CLIENT, in_full=True),
    Arm(TRISTAN, "Revólver reglamentario", 6, "El primer premio de la caseta. Nunca le tocó a nadie."),
    Chase(
        "Siga a ese tranvía",
        Crew("el taxi", "Berlina", REME.character, (TRISTAN.character,)),
        (HEARSE, Crew("la furgoneta", "Furgoneta", LINEMAN.name, gap=1)),
        """
        Detrás se encienden cuatro faros. Dos son de una furgoneta de la Eléctrica, que no consiente
        corriente sin contador. Los otros dos llevan crespón: La Definitiva cobró un entierro y no piensa
        devolverlo.
        """,
        notes="Los tenéis a cien metros; a seiscientos, os pierden. Declarad el ciclo entero de una vez.",
    ),
    TryStunt(
        REME,
        Stunt("Atajo por dentro de la lonja, en plena subasta", 2),
        granted=1,
        body="""
        —Al cementerio es tarifa dos. Y el bulto paga.

        Apago el piloto verde. La avenida da mucha vuelta, y la lonja tiene una puerta en cada punta.
        """,
    ),
    ShootTyres(
        TRISTAN,
        HEARSE.name,
        """
        Bajo la ventanilla. Una cosa redonda que pasa de lado: llevo veinte años viéndolo hacer mal.

        —Arrímamelo, Reme, que siempre toca.
        """,
        notes="A las ruedas, y solo si se pone a la par. No me sobran balas.",
    ),
    PlayCycle(
        (
            (3, 4, 5),  # Reme gets through,
            (1, 1, 1),  # the hearse does better,
            (9, 8, 7),  # and the van falls back.
            (2, 4, 3),  # Tristán bursts a tyre.
            (9, 8, 6),  # The mourner misses.
        )
    ),
    Post(
        DIRECTOR,
        """
        Cruzáis la lonja en nueve segundos. Reme saca la mano para girar y se le adjudican cuarenta kilos de
        jurel. La furgoneta encuentra el hielo. Al coche fúnebre le abre paso todo el mundo, con la boina en
        el pecho.

        Salís a la cuesta del Gasómetro puerta con puerta. Tristán le revienta una rueda; la plañidera
        contesta sin dejar de llorar. A la izquierda, el coche fúnebre. A la derecha, treinta metros más
        abajo, el mar.
        """,
        notes="""
            Te di un grado y no dos: era lunes y había poco pescado. Ahora vais a la par, y ellos con una
            rueda menos. Reme puede embestir, cruzarse o intentar otra filigrana; Tristán, disparar o saltar.
        """,
    ),
)
