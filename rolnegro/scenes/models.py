from functools import cached_property
from typing import Any, ClassVar, Self

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.text import Truncator

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action, AppendOnly, Campaign, Membership
from rolnegro.characters.models import Addressed, Character, Reach
from rolnegro.common.keys import Keyed
from rolnegro.common.richtext.mentions import Mention
from rolnegro.common.richtext.plain import to_text
from rolnegro.common.stored_json import Format
from rolnegro.images.models import Image
from rolnegro.scenes.posts.notices import NOTICE, SECRET, Told, ToldKind

MENTIONS = Format[tuple[Mention, ...]](tuple[Mention, ...])


class Scene(Keyed):
    """One thread. In one that is `out_of_character`, members post as themselves."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenes")
    title = models.CharField(max_length=120)
    banner = models.ForeignKey(
        Image, models.SET_NULL, to_field="key", null=True, related_name="headed_scenes"
    )
    out_of_character = models.BooleanField(default=False)
    open_to_members = models.BooleanField(default=False)
    open_to_spectators = models.BooleanField(default=False)
    # The GM lets the whole table be told its title and whom it awaits, though some player is not in it.
    in_shared_list = models.BooleanField(default=False)
    position = models.IntegerField(default=0)  # Lower comes first. It counts hidden scenes: never show it.
    pinned = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    # The key of the job that is filling it with imported posts. Until that ends, nobody can open it.
    staged_by = models.CharField(max_length=32, blank=True)
    unpublished = models.BooleanField(default=False)  # Only a GM opens it, and it has no post and no prompt.
    has_unpublished_posts = models.BooleanField(default=False)  # Only a GM may know.
    has_map = models.BooleanField(default=False)  # Or had one. Only a GM may know. It saves the rest a query.

    def __str__(self) -> str:
        return self.title


class Place(models.Model):
    """A character's stay in a cast, as the span of action sequences that they may read."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="places")
    character = models.ForeignKey(Character, models.CASCADE, related_name="places")
    reads_from = models.BigIntegerField()
    reads_until = models.BigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["scene", "character"], condition=models.Q(reads_until=None), name="in_the_cast_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.character} in {self.scene}"


class Voice(models.TextChoices):
    CHARACTER = "character"
    DIRECTOR = "director"
    MEMBER = "member"
    RULES = "rules"


class Removal(models.TextChoices):
    """What is left of a deleted post. One that carries rolls or a turn only loses its words."""

    NONE = ""
    WORDS = "words"
    WHOLE = "whole"


class InScene(Addressed):
    """An addressed row that belongs to a scene. A reader gets it from `Access.readable`."""

    scene_path: ClassVar[str] = "scene"
    """The lookup that leads from a row to its scene."""

    is_current: ClassVar[bool] = False
    """Whether it says how things stand now. Then it is for whoever is present, whenever it was written."""

    class Meta:
        abstract = True


class Post(Keyed, InScene):
    """A post in a scene. `body` and `notes` are cleaned markup. `sources` are the posts that it answers or quotes."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="unfiltered_posts", db_index=False)
    voice = models.CharField(max_length=16, choices=Voice)
    character = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="+")
    body = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    stored_notice = models.JSONField(null=True)
    stored_mentions = models.JSONField(null=True)
    undone = models.BooleanField(default=False)
    posted_at = models.DateTimeField(default=timezone.now)
    automatic = models.CharField(max_length=16, choices=Automatic, blank=True)  # As its action is.
    imported = models.BooleanField(default=False)  # Written on another site. Its author is who brought it.
    moved = models.BooleanField(default=False)  # Written in another scene, so it opens this one to nobody.
    edited_at = models.DateTimeField(null=True)
    removed = models.CharField(max_length=8, choices=Removal, blank=True)
    images = models.ManyToManyField(Image, related_name="unfiltered_posts")
    sources: "models.ManyToManyField[Post, Any]" = models.ManyToManyField(
        "self", symmetrical=False, related_name="+"
    )
    changed = models.BigIntegerField()  # The sequence of its last change.
    # A scene is read in order of `position`, which is a post's id unless an import has put it earlier.
    early_position = models.BigIntegerField(null=True)
    position = models.GeneratedField(
        expression=Coalesce("early_position", "id", output_field=models.BigIntegerField()),
        output_field=models.BigIntegerField(),
        db_persist=True,
    )

    class Meta:
        indexes = [
            models.Index(fields=["scene", "position"]),
            models.Index(fields=["scene", "changed"]),
            models.Index(fields=["scene", "posted_at"]),
            models.Index(fields=["character", "scene"]),
            models.Index(fields=["author", "scene"]),
            models.Index(
                fields=["scene"], condition=models.Q(stored_mentions__isnull=False), name="posts_that_mention"
            ),
        ]

    def __str__(self) -> str:
        return f"post {self.key}"

    @property
    def notice(self) -> Told | None:
        return NOTICE.load(self.stored_notice) if self.stored_notice else None

    @property
    def notice_kind(self) -> ToldKind | None:
        return NOTICE.kind_of(self.stored_notice) if self.stored_notice else None

    @property
    def guest(self) -> Membership | None:
        """The member with no character whom it is for, if any."""
        return self.audience.member if self.audience else None

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return MENTIONS.load(self.stored_mentions) if self.stored_mentions else ()


class Passage(Keyed, InScene):
    """A part of a post that only some of its readers get. It comes after `at` blocks of the post's body.

    It is never for everyone, and nobody gets it without the post. Of one in a `language`, the post's other
    readers are told that something was said, and in which language unless it is `unnamed`.
    """

    scene_path = "post__scene"

    post = models.ForeignKey(Post, models.CASCADE, related_name="unfiltered_passages")
    at = models.PositiveIntegerField()
    rank = models.PositiveIntegerField()  # Its order in the post. It counts hidden passages: never show it.
    body = models.TextField()
    in_order = models.TextField()  # Its folded words, for search.
    stored_mentions = models.JSONField(null=True)
    images = models.ManyToManyField(Image, related_name="unfiltered_passages")
    quoted_in = models.ManyToManyField(Post, related_name="unfiltered_quoted_passages")
    language = models.CharField(max_length=32, blank=True)  # A key.
    unnamed = models.BooleanField(default=False)

    words: str
    """Its body if the reader for whom it was loaded may read it, and otherwise empty."""

    def __str__(self) -> str:
        return f"passage {self.key}"

    @property
    def scene(self) -> Scene:
        return self.post.scene

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return MENTIONS.load(self.stored_mentions) if self.stored_mentions else ()


class Revision(Keyed, InScene):
    """Words that a post once had, with the author, sequence and audience that it had when they were replaced."""

    scene_path = "post__scene"

    post = models.ForeignKey(Post, models.CASCADE, related_name="unfiltered_revisions")
    body = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    images = models.ManyToManyField(Image, related_name="unfiltered_revisions")
    written_at = models.DateTimeField()
    of_a_passage = models.BooleanField(default=False)  # Then it has that passage's author and audience.

    def __str__(self) -> str:
        return f"revision {self.key}"


class UnpublishedPost(Keyed):
    """What a GM has put in the composer, kept for later. It is no `Post`, so nothing that finds posts finds it.

    Each edit gives it a new key, so that a page from before cannot publish, discard or replace the new words.
    """

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="unfiltered_unpublished")
    body = models.TextField(
        blank=True
    )  # With its passages in place, as a form writes them. Show it only `split`.
    notes = models.TextField(blank=True)
    images = models.ManyToManyField(Image, related_name="unfiltered_unpublished")
    # The rest is as in `NewPost`, with spaces between keys.
    speaker = models.CharField(max_length=32, blank=True)
    new_speaker = models.CharField(max_length=80, blank=True)
    reach = models.CharField(max_length=16, choices=Reach)
    recipients = models.TextField(blank=True)
    sources = models.TextField(blank=True)
    widened_to = models.TextField(blank=True)

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return Truncator(" ".join(to_text(self.body + self.notes).split())).chars(40)


class PostWords(models.Model):
    """A post's present words, folded, for the full-text index.

    On SQLite triggers feed the index. A migration that rebuilds this table must make them again.
    """

    post = models.OneToOneField(Post, models.CASCADE, primary_key=True, related_name="indexed")
    terms = models.TextField()
    in_order = models.TextField()

    def __str__(self) -> str:
        return f"words of {self.post}"


class Unread(models.Model):
    """A post that a member has yet to read. One that is `kept` they marked so themselves."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="unread", db_index=False)
    post = models.ForeignKey(Post, models.CASCADE, related_name="unread")
    since = models.DateTimeField()
    kept = models.BooleanField(default=False)
    mentioned = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "post"], name="unread_once")]

    def __str__(self) -> str:
        return f"{self.post} unread by {self.member}"


class Aside(InScene, AppendOnly):
    """What the rules tell only some of a post's readers."""

    scene_path = "post__scene"

    post = models.ForeignKey(Post, models.RESTRICT, related_name="unfiltered_asides")
    stored_secret = models.JSONField()

    def __str__(self) -> str:
        return f"aside to {self.post}"

    @cached_property
    def secret(self) -> Told:
        return SECRET.load(self.stored_secret)


class Roll(InScene, AppendOnly):
    """Every face of one roll, as [sides, face] pairs. An undo marks it void, and it stays in sight."""

    scene_path = "post__scene"

    # None if no post tells it.
    post = models.ForeignKey(Post, models.RESTRICT, null=True, related_name="unfiltered_rolls")
    purpose = models.CharField(max_length=80)
    faces = models.JSONField()
    voided_by = models.ForeignKey(Action, models.RESTRICT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.purpose}: {self.faces}"


class Stuck(models.TextChoices):
    """Why the site leaves a prompt alone."""

    NO = ""
    PLAN = "plan"  # The player's plan no longer fits, so they are asked. A deadline still acts.
    GM = "gm"
    DEATH = "death"  # The step would take a character out of play. Only the GM may know.
    OFFSTAGE = "offstage"  # Its character is out of the cast, so the GM answers for them.


AWAITED = models.Q(closed_by=None, answered=False, optional=False)
"""The prompts that hold the game up: `Prompt.is_awaited`, as a filter."""


class Prompt(Keyed, InScene):
    """One decision that a character owes, or with no character the GM. It is open until its phase locks."""

    is_current = True

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="unfiltered_prompts")
    topic = models.CharField(max_length=32, db_index=True)  # The key of the encounter or the post that asks.
    kind = models.CharField(max_length=32)
    character = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="unfiltered_prompts")
    about = models.CharField(max_length=120, blank=True)
    terms = models.JSONField(null=True)  # What is asked, where no encounter's state says it. Never rendered.
    optional = models.BooleanField(default=False)
    answered = models.BooleanField(default=False)
    closed_by = models.ForeignKey(Action, models.RESTRICT, null=True, related_name="+", db_index=False)

    due_at = models.DateTimeField(null=True)
    # While it has no deadline: the time that it is to be given, if not the campaign's pace.
    time_left = models.DurationField(null=True)
    missed_by = models.ForeignKey(
        Membership, models.RESTRICT, null=True, related_name="unfiltered_missed_prompts"
    )
    stuck = models.CharField(max_length=8, choices=Stuck, blank=True)
    paced = models.BooleanField(default=False)  # Whether its deadline came from the campaign's pace.
    # Only the GM and its player may know. To the others it is still awaited.
    answered_in_secret = models.BooleanField(default=False)

    class Meta:
        # Given a whole index of `closed_by`, SQLite finds a campaign's open prompts by reading everybody's.
        indexes = [
            models.Index(fields=["scene"], condition=models.Q(closed_by=None), name="open_prompts"),
            models.Index(
                fields=["closed_by"], condition=models.Q(closed_by__isnull=False), name="closed_prompts"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} by {self.character or 'the GM'}"

    @property
    def is_open(self) -> bool:
        return self.closed_by_id is None

    @property
    def is_awaited(self) -> bool:
        return self.is_open and not self.answered and not self.optional

    @property
    def is_offstage(self) -> bool:
        return self.is_awaited and self.stuck == Stuck.OFFSTAGE

    @property
    def owed_by(self) -> Character | None:
        """Whom to list as owing it. None is the GM."""
        return None if self.is_offstage else self.character
