"""The GM takes back an encounter's latest standing action, by appending an entry."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, address_of
from rolnegro.characters.models import Reach
from rolnegro.common.refusals import Refused
from rolnegro.encounters import history
from rolnegro.encounters.dice_replay import Rewind
from rolnegro.encounters.fall_warnings import FateWatch
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.encounters.notes import NewDice, Undone
from rolnegro.encounters.run import Run
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.posting import SILENCE, add_post
from rolnegro.scenes.undoing import take_back_effects, void


@action("encounter.undo", gm_only=True)
def undo(
    act: Act,
    key: str,
    entry_key: str,
    reason: str = "",
    *,
    new_dice: bool = False,
    promised_same_dice: bool = False,
    correct: bool = False,
    confirmed: str = "",
) -> None:
    """Undoes the latest action, if `entry_key`, the step that the GM was looking at, is still its first.

    If a sheet has moved on so that the plain inverse will not do, this raises `ledger.NoLongerFits`, unless the
    GM has agreed to `correct` it: then it is put right as far as it goes, and the log says so. If somebody would
    fall, it raises `WouldFall` until that is `confirmed`.
    """
    run = Run.resume(act, key)
    first = history.undoable(run.encounter)
    if first is None or first.key != entry_key:
        raise Refused(_("The latest step is no longer the one that you saw. Nothing was undone."))
    run.require_unsettled()
    rewind = Rewind(run.encounter, run.state, first)
    reopened, card_dice = rewind.reopens_choices, rewind.reopens_an_outside_roll
    if rewind.renews_dice and promised_same_dice and not new_dice:
        raise Refused(_("Dice have been rolled since you opened that page. Nothing was undone."))
    new_dice = reopened or (new_dice and rewind.has_dice)
    watch = FateWatch(run)
    corrected = take_back_effects(act, first.action_id, reason or run.encounter.title, may_correct=correct)
    fates = watch.changes(confirmed)
    _take_back_ruling(first)
    void(act, first.action_id)
    run.encounter.kept_faces = rewind.kept_faces(new_dice=new_dice)

    # Taking back a secret step is as secret as the step. New dice never are.
    public = run.encounter.unfiltered_entries.filter(action=first.action_id, reach=Reach.EVERYONE).exists()
    post = add_post(act, run.encounter.scene, Voice.RULES, SILENCE) if public else None
    address = EVERYONE if public else address_of(first)
    if public:
        # Or whatever took the step by itself would take it again at once.
        run.encounter.paused_at = run.encounter.paused_at or act.action.at
    hidden = {key for key, target in run.targets.items() if target.secret}
    told = tuple(one for who, one in fates.items() if who not in hidden)
    note = Undone(reason, corrected, new_dice, reopened=reopened, card_dice=card_dice, fates=told)
    run.append(rewind.state(new_dice=new_dice), (), note, post, address, undoes=first)
    if new_dice and not public:
        run.append(
            run.state, (), NewDice(), add_post(act, run.encounter.scene, Voice.RULES, SILENCE), EVERYONE
        )


def _take_back_ruling(entry: CombatLogEntry) -> None:
    if row := entry.modifier:
        row.undone = row.action_id == entry.action_id
        row.stored_ruling = entry.ruling_before
        row.save(update_fields=["undone", "stored_ruling"])
