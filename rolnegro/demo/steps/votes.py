"""A question that is put to the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable, words
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.votes.actions import cast_vote
from rolnegro.votes.asking import NewVote
from rolnegro.votes.notices import Question


@dataclass(frozen=True)
class Vote:
    """An open vote out of character. Each of its `options` has those who have voted for it so far."""

    who: Person
    body: str
    question: str
    options: Mapping[str, tuple[Person, ...]]

    def perform(self, table: DemoTable) -> None:
        vote = NewVote(Question(self.question, tuple(self.options)))
        post = write_post(table.by(self.who), table.scene, NewPost(words(self.body, ""), additions=[vote]))
        for place, voters in enumerate(self.options.values()):
            for voter in voters:
                cast_vote(table.by(voter), post, table.characters[voter], [place])
