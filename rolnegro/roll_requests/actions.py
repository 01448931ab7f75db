"""Roll requests: the GM asks the group once, and each reads the text that their result earns."""

from collections.abc import Sequence

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes import access
from rolnegro.scenes.asking import Terms, ask, find_askable
from rolnegro.scenes.posting import SILENCE, Words


@action("test.request", gm_only=True)
def request_test(act: Act, scene_key: str, who: Sequence[str], terms: Terms, words: Words = SILENCE) -> str:
    seat = access.to_scene(Reader(act.actor), scene_key)
    return ask(act, seat.scene, find_askable(seat, who), terms, words).key
