"""Characters, their sheets and tabs, the ledger, and the audiences that rows are addressed to."""

import json
from collections.abc import Iterable
from typing import Any, ClassVar, Protocol, Self

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Action, AppendOnly, Campaign, Membership
from rolnegro.characters.sheet_kinds import SHEET_KINDS, AnySheetKind, kind_of_stored
from rolnegro.characters.sheet_subquery import SheetsOf
from rolnegro.common.keys import Keyed, new_key
from rolnegro.common.stored_json import Format
from rolnegro.images.models import Image

RATINGS = Format[dict[str, int]](dict[str, int])
NAMES = Format[tuple[str, ...]](tuple[str, ...])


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

    @cached_property
    def shown_grants(self) -> list["Grant"]:
        """Pages load these for all their posts at once."""
        return list(self.grants.all())


class WithSheets(models.Manager["Character"]):
    def get_queryset(self) -> models.QuerySet["Character"]:
        """Characters with their sheets, still as text, since most requests read few of them."""
        return super().get_queryset().annotate(unfiltered_sheets_text=SheetsOf("pk"))  # type: ignore[no-redef]


class Character(Keyed):
    """Someone in the story, who with no player is the GM's. Their sheets change only through the ledger."""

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
    is_dead = models.BooleanField(default=False)  # By any of their sheets. The ledger keeps it.
    own_audience = models.OneToOneField(Audience, models.RESTRICT, related_name="+")
    stored_investigative = models.JSONField(default=no_names)

    revision = models.CharField(max_length=32, default=new_key)  # New each time that the draft is saved.
    gm_note = models.TextField(blank=True)  # Why the draft was returned.

    # What their player missed, and when they last read it: see `missed_stretches`.
    missed_since = models.DateTimeField(null=True)
    missed_until = models.DateTimeField(null=True)
    caught_up_at = models.DateTimeField(default=timezone.now)

    unfiltered_sheets_text: str | None = None

    objects = WithSheets()
    without_sheets = models.Manager()

    class Meta:
        base_manager_name = "objects"

    def __str__(self) -> str:
        return self.name

    def refresh_from_db(
        self,
        using: str | None = None,
        fields: Iterable[str] | None = None,
        from_queryset: models.QuerySet[Self] | None = None,
    ) -> None:
        super().refresh_from_db(using, fields, from_queryset)
        if fields is None:
            self.unfiltered_sheets_text = None
            vars(self).pop("unfiltered_sheets", None)
            vars(self).pop("stored_drafts", None)

    @cached_property
    def unfiltered_sheets(self) -> dict[str, dict[str, Any]]:
        """The stored sheets, by system. `objects` fetches them, so only a character from a join needs the query."""
        if self.unfiltered_sheets_text is not None:
            return dict(json.loads(self.unfiltered_sheets_text))
        return dict(StoredSheet.unfiltered.filter(character=self).values_list("system", "stored"))

    @cached_property
    def loaded_sheets(self) -> dict[str, tuple[object, object]]:
        """For `SheetKind.unfiltered` alone: by system, the stored sheet that it last loaded, and the result."""
        return {}

    @cached_property
    def stored_drafts(self) -> dict[str, dict[str, Any]]:
        return dict(StoredSheet.unfiltered.filter(character=self).values_list("system", "stored_draft"))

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
    def marked_name(self) -> str:
        """The name for a list or a choice of characters, which says so if they are dead."""
        return _("%(name)s (dead)") % {"name": self.name} if self.is_dead else self.name


class StoredSheet(models.Model):
    """A character's sheet in one rule system, which its `SheetKind` reads. A missing row is a blank sheet."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    system = models.CharField(max_length=32)
    stored = models.JSONField()
    stored_draft = models.JSONField(default=no_ratings)  # The numbers that the player asks for.

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "system"], name="one_sheet_a_system")]

    def __str__(self) -> str:
        return f"{self.system} sheet of {self.character}"

    @property
    def kind(self) -> AnySheetKind:
        return SHEET_KINDS[self.system]


class Tab(models.TextChoices):
    """The tabs of a character's page that hold a text."""

    DESCRIPTION = "description", _("Description")
    STORY = "story", pgettext_lazy("character tab", "Background")
    GEAR = "gear", pgettext_lazy("character tab", "Gear")
    NOTES = "notes", pgettext_lazy("character tab", "Notes")
    GM_NOTES = "gm-notes", pgettext_lazy("character tab", "GM’s notes")


class TabText(models.Model):
    """The text of one tab, as cleaned markup. The description is on the character instead, since lists show it."""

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
    """A character's place in an audience."""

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
    """Why a sheet changed, in any rule system. A system adds its own in `SheetKind.causes`."""

    CREATION = "creation", _("Starting sheet")
    GM = "gm", _("Changed by the GM")
    ENCOUNTER = "encounter", _("Fight")
    TEST = "test", pgettext_lazy("roll", "Test")
    UNDO = "undo", _("Undone")
    CORRECTION = "correction", _("Undone with a correction")
    REFUND = "refund", _("Refunded")


def all_causes() -> list[tuple[str, StrOrPromise]]:
    return [*Cause.choices, *(cause for kind in SHEET_KINDS.values() for cause in kind.causes)]


class Effect(Protocol):
    """One change to a sheet, as a frozen dataclass. No two effects share a `code`, even across systems."""

    code: ClassVar[str]


class LedgerLine(Keyed, Addressed, AppendOnly):
    """One change to a sheet. Applied in order to blank sheets, a character's lines give today's."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="unfiltered_ledger")
    stored_effect = models.JSONField()
    after = models.IntegerField(null=True)  # The number that the change left, if it changed a number.
    clock_only = models.BooleanField(default=False)  # Mere bookkeeping, which the history leaves out.
    cause = models.CharField(max_length=16, choices=all_causes)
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
