"""Greta uses an ability in private. She gets a core clue and the offer of its benefit, and another is held back."""

from rolnegro.case.inquiry.models import Lead
from rolnegro.characters.models import NAMES
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.investigation.tool import Investigating
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER
from tests.case.table import prepare


def inquiry(w):
    gm, ability = w.members[GM], w.secret("investigative")
    free = prepare(
        gm, w.secret("found_clue"), typed("Una herida."), w.secret("unbought_benefit"), is_core=True
    )
    held = prepare(gm, w.secret("held_clue"))
    found_by = {
        "scene": gm.campaign.scenes.get(key=w.keys["harbour"]),
        "stored_abilities": NAMES.dump((ability,)),
    }
    benefit = free.unfiltered_parts.last()
    Lead.unfiltered.create(entry=free, is_free=True, benefit=benefit, is_offered=True, **found_by)
    Lead.unfiltered.create(entry=held, **found_by)
    w.post(PLAYER, "harbour", "", speaker="greta", to=["greta"], additions=[Investigating(ability)])
    asked = dict(Prompt.unfiltered.filter(scene__campaign=gm.campaign).values_list("kind", "key"))
    w.keys |= {
        "held_clue": held.key,
        "held_clue_prompt": asked["investigation"],
        "interval_prompt": asked["interval"],
        "benefit_prompt": asked["benefit"],
    }
