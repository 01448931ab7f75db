"""What every undo does to the rows of the action that it takes back."""

from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.models import Cause
from rolnegro.scenes.models import Post, Roll
from rolnegro.scenes.prompts.rows import close_needless


def take_back_effects(act: Act, action_id: int, reason: str, *, may_correct: bool) -> bool:
    """Reverses an action's effects on the sheets, and gives whether that took a correction.

    Unless it `may_correct`, an effect that no longer fits raises `ledger.NoLongerFits`.
    """
    try:
        whole = ledger.reverse(act, [action_id], Cause.UNDO, reason, partly=False)
    except ledger.NoLongerFits:
        if not may_correct:
            raise
        whole = ledger.reverse(act, [action_id], Cause.CORRECTION, reason, partly=True)
    close_needless(act)
    return not whole


def void(act: Act, action_id: int) -> None:
    """Marks an action's posts and rolls as undone. They stay in sight."""
    Post.unfiltered.filter(action=action_id).update(undone=True, changed=act.sequence)
    Roll.unfiltered.filter(action=action_id).update(voided_by=act.action)
