"""Handing gear over, leaving it in a scene and picking it up. One action takes it and gives it, or does neither."""

from collections.abc import Sequence

from django.db.models import TextChoices
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Reader
from rolnegro.characters.models import Cause, Character
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access, access_to_act_in
from rolnegro.scenes.met_characters import unmet
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posts.posting import SILENCE, add_post
from rolnegro.scenes.undoing import void
from rolnegro.systems.sombra.fighting.whereabouts import fighting
from rolnegro.systems.sombra.gear.handing import queries
from rolnegro.systems.sombra.gear.handing.notices import Handed
from rolnegro.systems.sombra.gear.models import MOVED, Handover, Moved, Pile
from rolnegro.systems.sombra.rolls.rolling import is_down
from rolnegro.systems.sombra.sheets.kind import SHEET, SombraCause
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import require_sombra
from sombra import harm
from sombra.handing import Handing, Place, handing, key_in, label_of, name_of
from sombra.refusals import Refusal

GROUND = "ground"
"""Stands for the scene's pile, in place of a character's key."""

Holder = Character | None


def key_of(holder: Holder) -> str:
    return holder.key if holder else GROUND


@action("gear.hand_over")
def hand_over(act: Act, scene_key: str, giver_key: str, receiver_key: str, labels: Sequence[str]) -> str:
    """Move the things with these labels, and give the key of the post that tells of it."""
    require_sombra(act.campaign)
    access = access_to_act_in(Reader(act.actor), scene_key)
    giver, receiver = _holders(access, giver_key, receiver_key)
    if not act.actor.is_gm:
        _require_free(access.reader, giver, receiver)
    places = [Place(new_key()) for _label in labels]
    done = _move(act, access.scene, (giver, receiver), labels, places, SombraCause.HANDED)
    moved = tuple(
        Moved(name_of(one), was, label_of(one), grip)
        for one, was, grip in zip(done.things, labels, done.grips, strict=True)
    )
    Handover.objects.create(
        scene=access.scene, action=act.action, giver=giver, receiver=receiver, stored_moved=MOVED.dump(moved)
    )
    return _tell(act, access, (giver, receiver), tuple(one.name for one in moved)).key


@action("gear.undo_handover", gm_only=True)
def undo_handover(act: Act, key: str) -> None:
    """Put the things back where they were, but as they are now, so that rounds fired meanwhile stay fired."""
    done = get_object_or_404(queries.handovers(Reader(act.actor)), key=key)
    if done.undone:
        raise Refused(_("That has been undone already."))
    labels = [one.became for one in done.moved]
    places = [Place(key_in(one.was), one.grip) for one in done.moved]
    try:
        _move(act, done.scene, (done.receiver, done.giver), labels, places, Cause.UNDO)
    except Refusal:
        raise Refused(_("Some of that has changed hands again. Undo the later move first.")) from None
    void(act, done.action_id)
    done.undone = True
    done.save(update_fields=["undone"])


def _holders(access: Access, giver_key: str, receiver_key: str) -> tuple[Holder, Holder]:
    for source in queries.sources(access):
        for receiver in source.receivers:
            if (key_of(source.giver), key_of(receiver)) == (giver_key, receiver_key):
                return source.giver, receiver
    raise Refused(_("One of those characters is dead, or no longer in this scene."))


def _require_free(reader: Reader, giver: Holder, receiver: Holder) -> None:
    """Whoever acts must be conscious, and neither may be in a fight. The GM rules on those cases, by moving it."""
    if (actor := giver or receiver) and is_down(actor, reader):
        raise Refusal("too_hurt_to_get_ready")
    busy = fighting(reader)
    if one := next((one for one in (giver, receiver) if one and one.key in busy), None):
        message = _("%(name)s is in a fight. Declare it as a free action, and the GM can move the gear.")
        raise Refused(message % {"name": one.name})


def _move(
    act: Act,
    scene: Scene,
    holders: tuple[Holder, Holder],
    labels: Sequence[str],
    places: Sequence[Place],
    cause: TextChoices,
) -> Handing:
    sheets = [unfiltered_sheet(one) if one else queries.lying_in(scene) for one in holders]
    done = handing(sheets[0], sheets[1], labels, places)
    for holder, sheet, effects in zip(holders, sheets, (done.losing, done.gaining), strict=True):
        if holder:
            ledger.record(act, holder, effects, cause)
        else:
            Pile.objects.update_or_create(
                scene=scene, defaults={"stored": SHEET.dump(harm.after(effects, sheet))}
            )
    return done


def _tell(act: Act, access: Access, holders: tuple[Holder, Holder], things: tuple[str, ...]) -> Post:
    """The scene is told, without the name of anyone unmet. What passes between two of those is the GM's secret."""
    strangers = unmet(access, [one for one in holders if one])
    is_secret = len(strangers) == len(holders)
    giver, receiver = (
        None if one is None else "" if one in strangers and not is_secret else one.name for one in holders
    )
    address = GM_ALONE if is_secret else EVERYONE
    return add_post(act, access.scene, Voice.RULES, SILENCE, address, Handed(giver, receiver, things))
