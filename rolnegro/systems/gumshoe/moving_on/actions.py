"""The GM moves the story on, which sets off the cards in every hand, or takes that back."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext as _

from combat.hands.occasions import Hours, Occasion
from combat.hands.outcomes import OccasionOutcome, OverdueTest, outcome, sources
from combat.hands.playing import Play, Played
from combat.sheets import Fate
from rolnegro.campaigns.write_path import Act, action
from rolnegro.chapters.actions import take_back_closing
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.kept_dice import KeptDice, RollDice, put_back, record_rolls, rolled_in, without
from rolnegro.scenes.models import Post, Prompt, Voice
from rolnegro.scenes.posts.asides import in_confidence, set_aside
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post
from rolnegro.scenes.undoing import take_back_effects, void
from rolnegro.systems.gumshoe.moving_on import occasions
from rolnegro.systems.gumshoe.moving_on.core_clues import interval_began
from rolnegro.systems.gumshoe.moving_on.models import OCCASION, UNDERGONE, Milestone
from rolnegro.systems.gumshoe.moving_on.notices import MovedOn, Underwent
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules, require_gumshoe


def play(
    act: Act,
    occasion: Occasion,
    keys: Collection[str],
    previewed: str,
    scene_key: str = "",
    words: Words = SILENCE,
) -> str:
    """Plays an occasion. `previewed` is the key of the preview that the GM read, so nothing unseen happens."""
    require_gumshoe(act.campaign)
    reader = Reader(act.actor)
    coming = occasions.preview(reader, occasions.in_play(reader), keys, occasion)
    if coming.key != previewed:
        raise Refused(_("This is not what you previewed. Read what would happen now, and confirm again."))
    if words and not scene_key:
        raise Refused(_("Choose a scene for your words, or delete them."), field="scene")
    if occasion == occasions.END_OF_SCENARIO:
        _require_no_fight(act, [one for one, _coming in coming.by_character])
    if occasions.cause_of(occasion) is GumshoeCause.INTERVAL:
        interval_began(act)

    dice = KeptDice(act.dice, coming.latest.kept_faces if coming.latest else {})
    throws = {one: dice(occasions.purpose(occasion, one)) for one, _coming in coming.by_character}
    results = {one: _undergo(act, one, occasion, throw) for one, throw in throws.items()}
    post = _announce(act, scene_key, words, occasion, results) if scene_key else None
    for character, throw in throws.items():
        purpose, address = occasions.purpose(occasion, character), in_confidence(character)
        if throw.faces:
            record_rolls(act, {purpose: throw.faces}, post, address)
    return Milestone.objects.create(
        campaign=act.campaign,
        action=act.action,
        post=post,
        stored_occasion=OCCASION.dump(occasion),
        stored_undergone=UNDERGONE.dump(tuple(Underwent(one.name, what) for one, what in results.items())),
        kept_faces=dice.unused,
    ).key


move_on = action("story.move_on", gm_only=True)(play)


@action("story.undo", gm_only=True)
def undo(act: Act, key: str, reason: str = "", *, new_dice: bool = False, correct: bool = False) -> None:
    """Undoes the latest milestone, if it is the one with this `key`. `correct` is as in an encounter's undo."""
    reader = Reader(act.actor)
    standing = occasions.undoable(reader)
    if standing is None or standing.key != key:
        raise Refused(_("The latest step is no longer the one that you saw. Nothing was undone."))
    why = reason or str(occasions.cause_of(standing.occasion).label)
    standing.corrected = take_back_effects(act, standing.action_id, why, may_correct=correct)
    void(act, standing.action_id)
    take_back_closing(act, standing.action_id)
    faces = rolled_in([standing.action_id])
    standing.undone_by, standing.undo_reason = act.action, reason
    standing.new_dice = new_dice and bool(faces)
    standing.save(update_fields=["corrected", "undone_by", "undo_reason", "new_dice"])

    latest = occasions.milestones(reader)[0]
    kept = latest.kept_faces
    latest.kept_faces = without(kept, faces) if new_dice else put_back(kept, faces)
    latest.save(update_fields=["kept_faces"])
    if standing.new_dice:
        _tell_of_new_dice(act, standing, faces)


def _tell_of_new_dice(act: Act, undone: Milestone, purposes: Collection[str]) -> None:
    """Tells each holder that their roll is given up: in the scene that told of it, or else in their latest."""
    reader, occasion = Reader(act.actor), undone.occasion
    scenes = [*([undone.post.scene] if undone.post else []), *occasions.announceable_scenes(reader)]
    notice = replace(_notice(occasion), new_dice=True)
    for character in act.campaign.characters.exclude(player=None).order_by("pk"):
        if occasions.purpose(occasion, character) not in purposes:
            continue
        if scene := next((one for one in scenes if character in queries.whole_cast(one)), None):
            add_post(act, scene, Voice.RULES, SILENCE, in_confidence(character), notice)


def _notice(occasion: Occasion) -> MovedOn:
    time = occasion if isinstance(occasion, Hours) else Hours(0)
    return MovedOn(occasions.cause_of(occasion).value, time.hours, minutes=time.minutes)


def _require_no_fight(act: Act, characters: list[Character]) -> None:
    """Refuses to end a scenario for someone in a fight, which would go on with the next one's points and cards."""
    running = act.campaign.scenes.filter(encounters__kind="group_fight", encounters__ended=None)
    titles = dict(running.values_list("encounters__key", "encounters__title"))
    if asked := Prompt.unfiltered.filter(character__in=characters, topic__in=titles).order_by("pk").first():
        message = _("%(name)s is still in the fight against “%(title)s”. End it first, or leave them out.")
        raise Refused(message % {"name": asked.character, "title": titles[asked.topic]}, field="who")


def _undergo(act: Act, character: Character, occasion: Occasion, throw: RollDice) -> OccasionOutcome:
    playing = Play(sheet_of(character), gumshoe_rules(act.campaign).house, throw, new_key())
    result = outcome(playing, occasion)
    explained = [(effect, _reason(act, source)) for effect, source in sources(playing, result)]
    for reason, run in groupby(explained, lambda pair: pair[1]):
        ledger.record(act, character, [pair[0] for pair in run], occasions.cause_of(occasion), reason)
    return result


def _reason(act: Act, source: Played | OverdueTest | None) -> str:
    """A ledger line's reason, as no scene may tell the holder. It is names and numbers, to suit either language."""
    if isinstance(source, OverdueTest):
        ability = gumshoe_rules(act.campaign).ability_name(source.attempt.ability)
        return f"{source.title} ({ability}, d6: {source.attempt.die})"
    if source and source.faces:
        return f"{source.title} (d6: {', '.join(map(str, source.faces))})".lstrip()
    return source.title if source else ""


def _announce(
    act: Act, scene_key: str, words: Words, occasion: Occasion, results: dict[Character, OccasionOutcome]
) -> Post:
    scene = access_to_scene(Reader(act.actor), scene_key).scene
    dead = tuple(one.name for one, result in results.items() if result.fate is Fate.DEAD and one.listed)
    notice = replace(_notice(occasion), dead=dead)
    post = add_post(act, scene, Voice.DIRECTOR, words, notice=notice)
    for character, result in results.items():
        if result:
            set_aside(act, post, Underwent(character.name, result), in_confidence(character))
    return post
