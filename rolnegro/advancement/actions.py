"""Awarding points, asking to spend them, the GM's answer, and undoing either."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from rolnegro.advancement import queries
from rolnegro.advancement.models import ITEMS, UNSETTLED, Award, Item, Purchase
from rolnegro.advancement.points import AdvancementCause, Gain, PointsChange
from rolnegro.advancement.spending import Spending
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.queries import approved
from rolnegro.characters.sheet_kinds import SHEET_KINDS, Standing
from rolnegro.common.refusals import Refused
from rolnegro.scenes.undoing import take_back_effects


@action("advancement.award", gm_only=True)
def award(act: Act, keys: Collection[str], points: int, reason: str = "", chapter_key: str = "") -> str:
    """A chapter's award is given once, so that a second tab or a second GM does not double it."""
    characters = [one for one in queries.party(Reader(act.actor)) if one.key in keys]
    if len(characters) < len(set(keys)):
        raise Refused(_("Only players’ living characters can be awarded points."), field="who")
    chapter = act.campaign.unfiltered_chapters.filter(key=chapter_key).first()
    if chapter and chapter.awards.filter(undone=False).exists():
        raise Refused(_("That chapter’s points were awarded already. Send this again to give more."))
    changes = {one: [PointsChange(points)] for one in characters}
    ledger.record_all(act, changes, AdvancementCause.AWARDED, reason)
    return Award.objects.create(campaign=act.campaign, action=act.action, chapter=chapter, points=points).key


@action("advancement.ask")
def ask(act: Act, character_key: str, items: Sequence[Item], seen: str) -> str:
    """Sends a purchase to the GM, in place of any earlier one. `seen` is the `Spending.version` that was shown."""
    reader = Reader(act.actor)
    spending = Spending(reader, approved(reader, character_key))
    if seen != spending.version and not spending.character.is_dead:
        raise Refused(
            _(
                "The sheet, its points or its request changed after you opened this page. Check, and send it again."
            )
        )
    if reason := spending.obstacle(items):
        raise Refused(reason)
    if not items:
        raise Refused(_("Choose something to improve."))
    spending.character.purchases.filter(state__in=UNSETTLED).update(state=Purchase.State.WITHDRAWN)
    return spending.character.purchases.create(stored_items=ITEMS.dump(tuple(items))).key


@action("advancement.withdraw")
def withdraw(act: Act, key: str) -> None:
    purchase = queries.purchase(Reader(act.actor), key)
    if purchase.state != Purchase.State.RETURNED:
        _require_waiting(purchase)
    purchase.state = Purchase.State.WITHDRAWN
    purchase.save(update_fields=["state"])


@action("advancement.approve", gm_only=True)
def approve(act: Act, key: str) -> str:
    reader = Reader(act.actor)
    purchase = _require_waiting(queries.purchase(reader, key))
    character = purchase.character
    if reason := Spending(reader, character).obstacle(purchase.items):
        raise Refused(reason)
    ledger.record(act, character, [PointsChange(-purchase.total)], AdvancementCause.IMPROVED)
    for item in purchase.items:
        effects = item.kind.buy(item.key, item.steps, character, act.campaign)
        ledger.record(act, character, effects, AdvancementCause.IMPROVED)
    purchase.state, purchase.action = Purchase.State.APPROVED, act.action
    purchase.save(update_fields=["state", "action"])
    return key


@action("advancement.return", gm_only=True)
def return_purchase(act: Act, key: str, note: str = "") -> str:
    purchase = _require_waiting(queries.purchase(Reader(act.actor), key))
    purchase.state, purchase.note = Purchase.State.RETURNED, note
    purchase.save(update_fields=["state", "note"])
    return key


@action("advancement.undo", gm_only=True)
def undo(act: Act, key: str, *, correct: bool = False) -> None:
    """Takes back an award or an approved purchase. `correct` is as in an encounter's undo."""
    done = queries.undoable(Reader(act.actor), key)
    if done.undone:
        raise Refused(_("That has been undone already."))
    assert done.action_id is not None
    before = done.character if isinstance(done, Purchase) else None
    take_back_effects(act, done.action_id, "", may_correct=correct)
    if before:
        _finish_undoing(act, before)
    done.mark_undone()


def _finish_undoing(act: Act, before: Character) -> None:
    """Takes away what is stored outside the sheet, and refuses an undo that would bring the character down."""
    character = Character.objects.get(pk=before.pk)
    for kind in SHEET_KINDS.values():
        standing = kind.new_standing(kind.unfiltered(before), kind.unfiltered(character), act.campaign)
        if standing not in (None, Standing.IN_PLAY):
            message = _("Undoing it would leave %(name)s dying. Change the sheet yourself if you mean that.")
            raise Refused(message % {"name": character.name})
    for line in LedgerLine.unfiltered.filter(action=act.action).order_by("pk"):
        if isinstance(lost := line.effect, Gain):
            lost.keeper.take_away(lost.key, character)


def _require_waiting(purchase: Purchase) -> Purchase:
    if not purchase.is_waiting:
        raise Refused(_("That request is no longer waiting: it was answered, changed or withdrawn."))
    return purchase
