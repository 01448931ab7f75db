"""Passages and votes: the secrets that live inside a scene's posts."""

from rolnegro.scenes.models import Post
from tests.soak.people import words


def write_passage(person, told=None):
    """An open post, with a passage for the GM and those who are `told`."""
    told = person.some_players() if told is None else told
    keys = " ".join(person.table.keys[name] for name in told)
    person.send("passages", person.scene.form("/post/"), leaves=(Post,), aside=(keys, person.circle(*told)))


def call_vote(person, told=None, is_secret=None):
    """It is private if only some are `told`."""
    told = person.some_players() if told is None else told
    is_secret = person.random.random() < 0.5 if is_secret is None else is_secret
    readers = person.circle(*told) if told else person.everyone()
    question, option = person.journal.new_mark(readers), person.journal.new_mark(readers)
    if is_secret:
        person.journal.secret_votes.add(question)
    person.send(
        "votes",
        person.scene.form("/post/"),
        leaves=(Post,),
        readers=readers,
        reach="named" if told else "everyone",
        recipients=[person.table.keys[name] for name in told],
        vote_question=words(question),
        vote_options=f"{words(option)}\nA casa",
        vote_secret=["on"] * is_secret,
    )


def vote(player):
    if ballots := player.scene.forms_at("/vote/"):
        player.send("ballots", player.random.choice(ballots), options=player.random.choice("01"))
    else:
        call_vote(player)


def close_vote(gm):
    for form in gm.scene.forms_at("/close-vote/")[:1]:
        gm.send("votes closed early", form)
