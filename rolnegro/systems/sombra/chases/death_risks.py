"""Whom the GM could leave dying by resolving a cycle of a chase."""

from chases.state import ROUNDS_A_CYCLE
from chases.view import ChaseView
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.sombra.death_warnings import word_crash, word_death_risks
from rolnegro.systems.sombra.fighting.death_risks import death_risks_of, played_among
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet


def cycle_warnings(encounter_view: EncounterView) -> list[str]:
    chase: ChaseView = encounter_view.view
    choices = {key: encounter_view.choices(encounter_view.known[key]) for key in chase.riders}
    intentions = [intention for one in choices.values() for intention in one.intentions]
    played = played_among(encounter_view, chase.riders)
    crashes = ((one.name, choices[one.key].danger_of_a_crash(unfiltered_sheet(one))) for one in played)
    riding = [one for one in played if choices[one.key].is_under_way]
    risks = death_risks_of(
        encounter_view, riding, intentions, rounds=ROUNDS_A_CYCLE, fresh_rounds=ROUNDS_A_CYCLE
    )
    return [*word_death_risks(risks), *word_crash(*crashes)]
