"""What a GM reads before the story moves on: who can be affected, and what would happen to each."""

import hashlib
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import F, Max, QuerySet
from django.utils.translation import gettext as _

from combat.card_rules.triggers import Moment, Story
from combat.hands.occasions import Exposure, Hours, MomentPasses, Occasion, awaited_stories
from combat.hands.outcomes import OccasionPreview, preview_occasion
from combat.sheets import Fate
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.numbered_names import in_order
from rolnegro.characters.queries import roster
from rolnegro.scenes.access import published_scenes
from rolnegro.scenes.models import Post, Scene
from rolnegro.systems.gumshoe.moving_on.models import Milestone
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules

END_OF_SCENARIO = MomentPasses(Moment.SCENARIO)


@dataclass(frozen=True)
class AwaitedStory:
    """A story trigger, and each character who holds a card that waits for it, with the card's title."""

    story: Story | Exposure
    holders: list[tuple[Character, str]]

    @property
    def is_for_others(self) -> bool:
        return isinstance(self.story, Exposure)

    @property
    def key(self) -> str:
        return _digest(self.story)


@dataclass(frozen=True)
class MoveOnPreview:
    occasion: Occasion
    by_character: list[tuple[Character, OccasionPreview]]
    latest: Milestone | None

    @property
    def key(self) -> str:
        """A digest, equal only for the same occasion, people and previews, with no other occasion in between."""
        told = [(one.key, coming) for one, coming in self.by_character]
        return _digest((self.occasion, told, self.latest and self.latest.key))

    @property
    def untouched(self) -> list[str]:
        return [one.name for one, coming in self.by_character if not coming]

    @property
    def repeats_faces(self) -> bool:
        kept = self.latest.kept_faces if self.latest else {}
        return any(coming.rolls and purpose(self.occasion, one) in kept for one, coming in self.by_character)


def cause_of(occasion: Occasion) -> GumshoeCause:
    if isinstance(occasion, MomentPasses):
        return GumshoeCause(occasion.moment.value)
    if isinstance(occasion, Story | Exposure):
        return GumshoeCause.STORY
    return GumshoeCause.TIME if isinstance(occasion, Hours) else GumshoeCause.REFILL


def purpose(occasion: Occasion, character: Character) -> str:
    """The key of a character's kept dice. Each has their own, so that leaving one out shifts nobody else's."""
    return f"{cause_of(occasion).value} {character.key}"


def in_play(reader: Reader) -> list[Character]:
    """For a GM: everyone with a sheet who is still in play, the players' characters first."""
    approved = in_order(one for one in roster(reader) if one.is_approved) if reader.is_gm else []
    sheets = [(one, sheet_of(one)) for one in sorted(approved, key=lambda one: one.player_id is None)]
    return [one for one, sheet in sheets if (sheet.pools or sheet.hand) and sheet.fate is Fate.IN_PLAY]


def awaited(reader: Reader) -> list[AwaitedStory]:
    holders = defaultdict(list)
    for character in in_play(reader):
        for title, story in dict.fromkeys(
            awaited_stories(sheet_of(character), gumshoe_rules(reader.campaign).house)
        ):
            holders[story].append((character, title))
    return [AwaitedStory(story, found) for story, found in holders.items()]


def preview(
    reader: Reader, able: list[Character], keys: Collection[str], occasion: Occasion
) -> MoveOnPreview:
    """`able` are some of those `in_play`, and `keys` choose among them."""
    house, chosen = gumshoe_rules(reader.campaign).house, [one for one in able if one.key in keys]
    by_character = [(one, preview_occasion(sheet_of(one), house, occasion)) for one in chosen]
    return MoveOnPreview(occasion, by_character, milestones(reader).first())


def milestones(reader: Reader) -> QuerySet[Milestone]:
    """The campaign's milestones, latest first. Only a GM gets any."""
    found = (
        Milestone.objects.filter(campaign=reader.campaign)
        .select_related("action", "post__scene")
        .order_by("-pk")
    )
    return found if reader.is_gm else found.none()


def undoable(reader: Reader) -> Milestone | None:
    return milestones(reader).filter(undone_by=None).first()


def announceable_scenes(reader: Reader) -> list[Scene]:
    """The scenes in which an occasion can be announced, the latest active first."""
    found = (
        published_scenes(reader).filter(out_of_character=False).alias(active=Max("unfiltered_posts__changed"))
    )
    return list(found.order_by(F("active").desc(nulls_last=True), "-pk"))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def why_fixed(post: Post) -> str:
    if Milestone.objects.filter(post=post).exists():
        return _("This post moved the story on, so it keeps its readers and its scene.")
    return ""
