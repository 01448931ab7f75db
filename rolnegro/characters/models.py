from typing import Any, ClassVar, Protocol, Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

import sombra.sheets
from combat.sheets import Fate, Sheet
from rolnegro.campaigns.models import Action, AppendOnly, Campaign, Membership
from rolnegro.characters.sheet_kinds import AnySheetKind, kind_of_stored
from rolnegro.common.keys import Keyed, new_key
from rolnegro.common.stored_json import Format
from rolnegro.images.models import Image
from sombra.new_sheets import score_keys

SHEET = Format[Sheet](Sheet)
SOMBRA_SHEET = Format[sombra.sheets.Sheet](sombra.sheets.Sheet)
RATINGS = Format[dict[str, int]](dict[str, int])
NAMES = Format[tuple[str, ...]](tuple[str, ...])


def blank_sheet() -> dict[str, Any]:
    return SHEET.dump(Sheet())


def blank_sombra_sheet() -> dict[str, Any]:
    return SOMBRA_SHEET.dump(sombra.sheets.Sheet())


def no_ratings() -> dict[str, Any]:
    return RATINGS.dump({})


def no_names() -> dict[str, Any]:
    return NAMES.dump(())


class Audience(models.Model):
    """A set of named characters. A post, its rolls and its log entry share one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # Out of character, a private reply may also be for someone who has no character to name.
    member = models.ForeignKey(Membership, models.RESTRICT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"audience {self.pk}"


class Character(Keyed):
    """With no player it is the GM's. It has a sheet for each rule set, which changes only by the ledger."""

    class Status(models.TextChoices):
        DRAFT = "draft", pgettext_lazy("character", "Draft")
        SUBMITTED = "submitted", pgettext_lazy("character", "Awaiting approval")
        APPROVED = "approved", pgettext_lazy("character", "Approved")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Membership, models.RESTRICT, null=True, related_name="characters")
    name = models.CharField(max_length=80)
    description = models.TextField(blank=True)  # Cleaned markup.
    # By key, so that drawing it takes no query.
    portrait = models.ForeignKey(Image, models.SET_NULL, to_field="key", null=True, related_name="+")
    status = models.CharField(max_length=16, choices=Status, default=Status.DRAFT)
    listed = models.BooleanField(default=False)  # Whether the whole table knows that the character exists.
    stored_sheet = models.JSONField(default=blank_sheet)
    stored_sombra_sheet = models.JSONField(default=blank_sombra_sheet)
    own_audience = models.OneToOneField(Audience, models.RESTRICT, related_name="+")
    stored_investigative = models.JSONField(default=no_names)

    stored_draft = models.JSONField(default=no_ratings)
    stored_sombra_draft = models.JSONField(default=no_ratings)
    revision = models.CharField(max_length=32, default=new_key)  # New each time that the draft is saved.
    gm_note = models.TextField(blank=True)  # Why the draft was returned.

    # What their player missed, and when they last read it: see `gaps`.
    missed_since = models.DateTimeField(null=True)
    missed_until = models.DateTimeField(null=True)
    caught_up_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def is_approved(self) -> bool:
        return self.status == self.Status.APPROVED

    @property
    def awaits_approval(self) -> bool:
        return self.status == self.Status.SUBMITTED

    @property
    def investigative(self) -> tuple[str, ...]:
        return NAMES.load(self.stored_investigative)

    @property
    def drafted_ratings(self) -> dict[str, int]:
        """What the player asks for, without any ability that has been retired since."""
        asked = RATINGS.load(self.stored_draft) if self.campaign.uses_group_fights else {}
        return {known.key: asked[known.key] for known in self.campaign.abilities if asked.get(known.key)}

    @property
    def drafted_scores(self) -> dict[str, int]:
        """The same, for the Sistema Sombra sheet."""
        asked = RATINGS.load(self.stored_sombra_draft) if self.campaign.uses_sombra else {}
        return {key: asked[key] for key in score_keys(self.campaign.sombra) if key in asked}

    @property
    def stored_sheets(self) -> dict[str, dict[str, Any]]:
        return {"group_fights": self.stored_sheet, "sombra": self.stored_sombra_sheet}

    @property
    def sheet(self) -> Sheet:
        return SHEET.load(self.stored_sheet)

    @property
    def sombra_sheet(self) -> sombra.sheets.Sheet:
        """The truth. Anyone but a GM is shown `as_believed()`."""
        return SOMBRA_SHEET.load(self.stored_sombra_sheet)

    @property
    def is_dead(self) -> bool:
        """Under either rule set. Every list of names asks, so it loads neither sheet."""
        fate = SHEET.data(self.stored_sheet)["fate"]
        marks = SOMBRA_SHEET.data(self.stored_sombra_sheet)["marks"]
        return fate == Fate.DEAD or sombra.sheets.Mark.DEAD in marks

    @property
    def marked_name(self) -> str:
        """For a list or a choice of characters: it says so if they are dead."""
        return _("%(name)s (dead)") % {"name": self.name} if self.is_dead else self.name


class Tab(models.TextChoices):
    """The tabs of a character's page that hold a text."""

    DESCRIPTION = "description", _("Description")
    STORY = "story", pgettext_lazy("character tab", "Background")
    GEAR = "gear", pgettext_lazy("character tab", "Gear")
    NOTES = "notes", pgettext_lazy("character tab", "Notes")
    GM_NOTES = "gm-notes", pgettext_lazy("character tab", "GM’s notes")


class TabText(models.Model):
    """Cleaned markup. The description is on the character instead, since lists show it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="texts", db_index=False)
    tab = models.CharField(max_length=16, choices=Tab)
    body = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "tab"], name="one_text_a_tab")]

    def __str__(self) -> str:
        return f"{self.tab} of {self.character}"


class Illustration(models.Model):
    """An image that a tab's text shows."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="illustrations")
    tab = models.CharField(max_length=16, choices=Tab)
    image = models.ForeignKey(Image, models.CASCADE, related_name="illustrations")

    def __str__(self) -> str:
        return f"{self.image} in {self.tab} of {self.character}"


class Grant(models.Model):
    audience = models.ForeignKey(Audience, models.CASCADE, related_name="grants")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    sequence = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "audience"], name="granted_once")]

    def __str__(self) -> str:
        return f"{self.audience} includes {self.character}"


class Reach(models.TextChoices):
    EVERYONE = "everyone", _("Everyone in the scene")
    NAMED = "named", _("Only some characters")
    GM = "gm", _("The GM alone")
    # The GM alone, and not even the row's author: for what a player's own action causes and must not reveal.
    BLIND = "blind"


class Addressed(models.Model):
    """A row with an audience, which `audiences.addressing` fills in. Pages get such rows through a reader.

    It has no `objects`. Whatever gives its rows with no reader is named `unfiltered`: the manager, and the
    `related_name` of each of its relations.
    """

    action = models.ForeignKey(Action, models.RESTRICT, related_name="+")
    sequence = models.BigIntegerField()
    author = models.ForeignKey(Membership, models.RESTRICT, related_name="+")
    reach = models.CharField(max_length=8, choices=Reach)
    audience = models.ForeignKey(Audience, models.RESTRICT, null=True, related_name="+")

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True


class Cause(models.TextChoices):
    CREATION = "creation", _("Starting sheet")
    GM = "gm", _("Changed by the GM")
    ENCOUNTER = "encounter", _("Fight")
    TEST = "test", pgettext_lazy("roll", "Test")
    CARD = "card", _("A card’s rule")
    PUSH = "push", _("Push spent")
    INTERVAL = "interval", _("New interval")
    CHAPTER = "chapter", _("End of the chapter")
    SCENARIO = "scenario", _("End of the scenario")
    REFILL = "refill", _("Pools refilled")
    STORY = "story", _("Something happens in the story")
    READYING = "readying", _("Weapons made ready")
    TIME = "time", _("Time passes")
    UNDO = "undo", _("Undone")
    CORRECTION = "correction", _("Undone with a correction")
    REFUND = "refund", _("Refunded")


class Effect(Protocol):
    """One change to a sheet, as a frozen dataclass. No two effects share a `code`, even across systems."""

    code: ClassVar[str]


class LedgerLine(Keyed, Addressed, AppendOnly):
    """One change to a sheet. Applied in order to a blank sheet, a character's lines give today's."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="unfiltered_ledger")
    stored_effect = models.JSONField()
    after = models.IntegerField(null=True)  # The number that the change left, if it changed a number.
    clock_only = models.BooleanField(default=False)  # A wound's or a card's count moved, and no more.
    cause = models.CharField(max_length=16, choices=Cause)
    reason = models.CharField(max_length=500, blank=True)

    def __str__(self) -> str:
        return f"{self.character}: {self.effect}"

    @property
    def kind(self) -> AnySheetKind:
        return kind_of_stored(self.stored_effect)

    @property
    def effect(self) -> Effect:
        effect: Effect = self.kind.effect_of(self)
        return effect
