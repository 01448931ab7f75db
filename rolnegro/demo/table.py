"""The campaign while it is being built. The story names things by their titles, and this finds their keys."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rolnegro.campaigns.dice import scripted
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.demo.clock import StoryClock
from rolnegro.demo.people import Person
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.catalogue.queries import templates
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.gear import Grip


@dataclass
class DemoTable:
    """The campaign so far. `scene` and `encounter` are the keys of those that the story has reached."""

    clock: StoryClock
    gm: Membership
    members: dict[Person, Membership] = field(default_factory=dict)
    characters: dict[Person, str] = field(default_factory=dict)
    scene: str = ""
    encounter: str = ""

    @property
    def campaign(self) -> Campaign:
        return self.gm.campaign

    def by(self, who: Person, *faces: int) -> Submission:
        return Submission(self.members[who], dice=scripted(*faces))

    def by_gm(self) -> Submission:
        return Submission(self.gm, dice=scripted())

    def card(self, title: str) -> str:
        return self.campaign.cards.get(title=title).key

    def template(self, name: str) -> str:
        return templates(self.gm).get(name=name).key

    def named(self, name: str) -> Character:
        return self.campaign.characters.get(name=name)

    def keys(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.named(name).key for name in names)

    def main_weapon(self, name: str) -> str:
        return next(one.key for one in unfiltered_sheet(self.named(name)).weapons if one.grip is Grip.MAIN)

    def prompt(self, who: Person, kind: str) -> str:
        owed = Prompt.unfiltered.filter(scene__key=self.scene, kind=kind, closed_by=None)
        return owed.get(character__key=self.characters.get(who)).key


def unwrapped(text: str) -> str:
    """A text without the wrapping and indenting of its source file. Only a blank line ends a paragraph."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text.strip()))


def words(body: str, notes: str = "") -> Words:
    return Words(unwrapped(body), unwrapped(notes))
