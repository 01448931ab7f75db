"""What must hold of the stored games whenever nobody is writing. Each check yields its faults."""

from collections import defaultdict

from combat import effects as combat_effects
from combat.fight.events import Rolled, Spent, TollPaid
from combat.sheets import Sheet
from rolnegro.campaigns.models import Action, Campaign
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.encounters import history
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.models import Prompt, Roll
from rolnegro.systems.free.rules import sheets as free
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra import effects as sombra_effects
from sombra.sheets import Sheet as SombraSheet

LOGGED = r"^(encounter|fight|gunfight|chase|turns)\."


def sequences_have_no_gaps():
    for campaign in Campaign.objects.all():
        sequences = list(campaign.actions.order_by("sequence").values_list("sequence", flat=True))
        if sequences != list(range(1, campaign.sequence + 1)):
            yield f"campaign {campaign.key} is at {campaign.sequence}, with {len(sequences)} actions"


def sheets_equal_their_ledgers():
    sheets, sombra_sheets = defaultdict(Sheet), defaultdict(SombraSheet)
    free_sheets = defaultdict(free.Sheet)
    for line in LedgerLine.unfiltered.order_by("pk"):
        who, effect = line.character_id, line.effect
        if isinstance(effect, sombra_effects.Effect):
            sombra_sheets[who] = sombra_effects.applied(effect, sombra_sheets[who])
        elif isinstance(effect, free.Effect):
            free_sheets[who] = free.applied(effect, free_sheets[who])
        else:
            sheets[who] = combat_effects.applied(effect, sheets[who])
    for character in Character.objects.all():
        stored = [sheet_of(character), unfiltered_sheet(character), FREE_SHEET.unfiltered(character)]
        if stored != [replayed[character.pk] for replayed in (sheets, sombra_sheets, free_sheets)]:
            yield f"the sheets of character {character.key} differ from their ledger"


def prompts_are_what_is_owed():
    for encounter in Encounter.objects.all():
        kind = ENCOUNTER_KINDS[encounter.kind]
        state = history.present_state(encounter)
        owed = [(one.kind, one.who or "", one.about, one.answered) for one in kind.decisions(state)]
        prompts = Prompt.unfiltered.filter(topic=encounter.key, closed_by=None)
        rows = prompts.values_list("kind", "character__key", "about", "answered")
        asked = [(what, who or "", about, answered) for what, who, about, answered in rows]
        if sorted(asked) != sorted(owed) or kind.is_over(state) != (encounter.ended is not None):
            yield f"encounter {encounter.key} asks for {asked}, and its state for {owed}"


def turns_are_logged_and_told():
    logged = CombatLogEntry.unfiltered.values("action")
    for action in Action.objects.filter(verb__regex=LOGGED).exclude(pk__in=logged):
        yield f"action {action} has no log entry"
    for entry in CombatLogEntry.unfiltered.filter(post=None).select_related("encounter"):
        kind = ENCOUNTER_KINDS[entry.encounter.kind]
        if any(map(kind.belongs_in_scene, kind.known_events(kind.events.load(entry.events), (), gm=False))):
            yield f"{entry} has no post"


def fight_turns_keep_their_dice_and_costs():
    rolled, charged = (set(model.unfiltered.values_list("action", flat=True)) for model in (Roll, LedgerLine))
    kind, spends = ENCOUNTER_KINDS[GroupFight.code], set()
    for entry in CombatLogEntry.unfiltered.filter(encounter__kind=kind.code).order_by("pk"):
        for event in kind.events.load(entry.events):
            costs = isinstance(event, TollPaid) and event.payment
            # Declaring the same spend again costs nothing.
            if isinstance(event, Spent) and event.points and (entry.encounter_id, event) not in spends:
                costs = True
                spends.add((entry.encounter_id, event))
            if costs and entry.action_id not in charged:
                yield f"{entry} has no ledger line for {event}"
            if isinstance(event, Rolled) and entry.action_id not in rolled:
                yield f"{entry} has no roll for {event}"


CHECKS = (
    sequences_have_no_gaps,
    sheets_equal_their_ledgers,
    prompts_are_what_is_owed,
    turns_are_logged_and_told,
    fight_turns_keep_their_dice_and_costs,
)
