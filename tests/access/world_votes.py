"""Votes in the harbour: an open one of Greta's, a private one for her, and a private one that has tied."""

from rolnegro.scenes.models import Prompt
from rolnegro.votes.actions import cast_vote
from rolnegro.votes.asking import NewVote
from rolnegro.votes.notices import Question
from tests.access.markup import typed
from tests.access.roles import GM, OTHER, PLAYER


def votes(w):
    def ask(name, role, **more):
        question = Question(
            w.secret(f"{name}_question"), (w.secret(f"{name}_option"), typed("No")), several=True
        )
        w.keys[name] = w.post(role, "harbour", "", additions=[NewVote(question)], **more)

    ask("open_vote", PLAYER, speaker="greta")
    ask("private_vote", GM, to=["greta"])
    ask("tied_vote", GM, to=["lourdes"])
    result = cast_vote(w.by(OTHER), *w.named("tied_vote", "lourdes"), [0, 1])
    w.keys["ballot_prompt"] = w.prompt(w.keys["open_vote"], "ballot", "lourdes")
    w.keys["tie_prompt"] = Prompt.unfiltered.get(topic=result).key
