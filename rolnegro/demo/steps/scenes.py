"""The passing of time, scenes and posts."""

from dataclasses import dataclass

from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.models import Reach
from rolnegro.characters.profiles import Profile
from rolnegro.common.richtext.passages import WrittenPassage, with_passages
from rolnegro.common.richtext.plain import as_html
from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable, unwrapped, words
from rolnegro.dice import parse
from rolnegro.free_rolls.rolling import FreeRoll, by_secrecy
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.rolls.attached_rolls import AttachedRoll
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.system import SOMBRA


@dataclass(frozen=True)
class Day:
    ago: int
    hour: int

    def perform(self, table: DemoTable) -> None:
        table.clock.set(self.ago, self.hour)


@dataclass(frozen=True)
class Scene:
    title: str
    cast: tuple[Person, ...]

    def perform(self, table: DemoTable) -> None:
        staging = SceneSetup(
            self.title, [table.characters[one] for one in self.cast], open_to_spectators=True
        )
        table.scene = open_scene(table.by_gm(), staging)


@dataclass(frozen=True)
class TableScene:
    """Go to one of the scenes that a campaign starts with, by its place among them."""

    place: int

    def perform(self, table: DemoTable) -> None:
        table.scene = table.campaign.scenes.filter(out_of_character=True).order_by("pk")[self.place].key


RULES, OFF_TOPIC = TableScene(0), TableScene(1)


@dataclass(frozen=True)
class Extra:
    """A character of the GM's, with a Sistema Sombra sheet if it names a `template`."""

    name: str
    description: str
    listed: bool = True
    template: str = ""

    def perform(self, table: DemoTable) -> None:
        profile = Profile(self.name, unwrapped(self.description))
        template = self.template and table.template(self.template)
        add_character(table.by_gm(), profile, {}, listed=self.listed, templates={SOMBRA: template})


@dataclass(frozen=True)
class Check:
    """An open Sistema Sombra roll, with its shadow die first."""

    trait: str
    reason: str
    dice: tuple[int, int, int]


@dataclass(frozen=True)
class OnlyFor:
    """A passage for one person's character, after `at` paragraphs of its post."""

    who: Person
    body: str
    at: int

    def written(self, table: DemoTable) -> WrittenPassage:
        return WrittenPassage(as_html(unwrapped(self.body)), self.at, readers=(table.characters[self.who],))


@dataclass(frozen=True)
class Post:
    """Somebody posts. With `to` it is a secret: for those people's characters or, if it names the GM, the GM alone."""

    who: Person
    body: str
    notes: str = ""
    voice: Extra | None = None
    to: tuple[Person, ...] = ()
    check: Check | None = None
    passages: tuple[OnlyFor, ...] = ()

    def perform(self, table: DemoTable) -> None:
        recipients = [table.characters[one] for one in self.to if one.character]
        body = with_passages(as_html(unwrapped(self.body)), [one.written(table) for one in self.passages])
        draft = NewPost(
            Words(body, unwrapped(self.notes)),
            speaker=table.characters.get(self.who, ""),
            new_speaker=self.voice.name if self.voice else "",
            reach=Reach.NAMED if recipients else Reach.GM if self.to else Reach.EVERYONE,
            recipients=recipients,
            additions=[AttachedRoll(Effort(self.check.trait), self.check.reason)] if self.check else [],
        )
        faces = self.check.dice if self.check else ()
        write_post(table.by(self.who, *faces), table.scene, draft)


@dataclass(frozen=True)
class Dice:
    """A post out of character, with an open free roll."""

    who: Person
    body: str
    notation: str
    reason: str
    faces: tuple[int, ...]

    def perform(self, table: DemoTable) -> None:
        draft = NewPost(
            words(self.body, ""), additions=by_secrecy([FreeRoll(parse(self.notation), self.reason)])
        )
        write_post(table.by(self.who, *self.faces), table.scene, draft)
