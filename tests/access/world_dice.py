"""Free rolls, in the clinic and out of character."""

from rolnegro.dice import parse
from rolnegro.free_rolls.notices import Secrecy
from rolnegro.free_rolls.rolling import FreeRoll, by_secrecy
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import SILENCE
from tests.access.roles import OTHER, PLAYER


def free_rolls(w):
    rolls = [FreeRoll(parse("d10000"), w.secret(f"{one}_dice_reason"), one) for one in Secrecy]
    write_post(
        w.by(PLAYER, 9371, 9372, 9373),
        w.keys["clinic"],
        NewPost(SILENCE, w.keys["greta"], additions=by_secrecy(rolls)),
    )
    aside = FreeRoll(parse("d10000"), secrecy=Secrecy.HIDDEN)
    write_post(w.by(OTHER, 9374), w.keys["off_topic"], NewPost(SILENCE, additions=by_secrecy([aside])))
