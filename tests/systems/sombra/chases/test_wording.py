"""All that a chase can say has words, including what no one tour meets."""

import json
from itertools import product

from django.utils import translation

from chases import events as e
from chases.plans import Gambit, Manoeuvre, Plan, Stunt
from chases.state import Ending, Phase, Seat, Status
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.chases.wording.events import word_event
from rolnegro.systems.sombra.chases.wording.terms import SEATS, STATUSES
from tests.systems.sombra.gunfights.test_wording import RAW


def test_every_turn_plan_and_ending_has_its_own_words_and_reads_back_as_stored():
    manoeuvres = [Manoeuvre(gambit, "b", maybe) for gambit, maybe in product(Gambit, (True, False))]
    plans = [
        Plan(),
        Plan(Stunt("Salto", 2)),
        Plan(wish="Grito"),
        *(Plan(manoeuvre=one) for one in manoeuvres),
    ]
    for number in (1, 2):
        events = [
            *(e.Occurred("Seat", turn, "Packard", number, "Por la acera") for turn in e.Occurrence),
            *(e.Planned("Greta", plan, {"b": "Packard"}) for plan in plans),
            *(e.PhasePlayed(number, phase) for phase in Phase),
            *map(e.Finished, (Ending(), Ending(("Seat",)), Ending(stopped=True))),
        ]
        sentences = {word_event(event, Campaign()) for event in events}
        assert len(sentences) == len(events)
        assert not any(map(RAW.search, sentences))
    assert (set(SEATS), set(STATUSES)) == (set(Seat), set(Status))

    told = tuple(map(e.Told, events))
    assert ChaseKind.events.load(json.loads(json.dumps(ChaseKind.events.dump(told)))) == told


def test_a_vehicle_named_with_its_article_fits_into_a_spanish_sentence():
    def said(other):
        return word_event(e.Occurred("la moto", e.Occurrence.PURSUES, other, 0), Campaign())

    with translation.override("es"):
        assert said("el camión") == "La moto va a la par del camión."
        assert said("El Rayo") == "La moto va a la par de El Rayo."
