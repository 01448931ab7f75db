"""The campaign's languages, and what is said in them."""

from dataclasses import dataclass

from rolnegro.common.richtext.blocks import blocks
from rolnegro.common.richtext.passages import WrittenPassage, with_passages
from rolnegro.common.richtext.plain import as_html
from rolnegro.demo.people import Person
from rolnegro.demo.steps.scenes import Extra
from rolnegro.demo.table import DemoTable, unwrapped
from rolnegro.languages.actions import add_languages, set_fluencies
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words


@dataclass(frozen=True)
class Language:
    name: str
    known_by: tuple[Person, ...]

    def perform(self, table: DemoTable) -> None:
        add_languages(table.by_gm(), [self.name])
        set_fluencies(table.by_gm(), [(table.characters[one], self.key(table)) for one in self.known_by])

    def key(self, table: DemoTable) -> str:
        return table.campaign.languages.get(name=self.name).key


@dataclass(frozen=True)
class PostInALanguage:
    """A character of the GM's says `aloud` to everyone, and goes on in a language."""

    voice: Extra
    aloud: str
    language: Language
    spoken: str

    def perform(self, table: DemoTable) -> None:
        aloud, spoken = as_html(unwrapped(self.aloud)), as_html(unwrapped(self.spoken))
        passage = WrittenPassage(spoken, at=len(blocks(aloud)), language=self.language.key(table))
        words = Words(with_passages(aloud, [passage]))
        write_post(table.by_gm(), table.scene, NewPost(words, new_speaker=self.voice.name))
