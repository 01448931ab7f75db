"""Sistema Sombra rolls in posts, in a scene of their own that everybody can open."""

from dataclasses import replace

from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import SILENCE
from rolnegro.systems.sombra.medicine.actions import examine_patient
from rolnegro.systems.sombra.rolls.attached_rolls import AttachedRoll
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.sheets import Sheet
from sombra.tables import Location, Severity
from sombra.wounds import Wound
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER
from tests.factories import make_sombra

SUCCESS = (1, 3, 2)


def clinic(w):
    w.keys["orderly"] = add_character(w.by(GM), Profile(typed("El celador")), {}, listed=True)
    greta, orderly = (Character.objects.get(key=key) for key in w.named("greta", "orderly"))
    scores = {"resistance": 5, "medicine": 9, **unfiltered_sheet(greta).scores}
    make_sombra(w.members[GM], greta, replace(unfiltered_sheet(greta), scores=scores))
    hidden = Wound("hidden", Location.ABDOMEN, 173, lethal=True, severity=Severity.LIGHT)
    make_sombra(w.members[GM], orderly, Sheet({"resistance": 90, "notice": 7318}, wounds=(hidden,)))
    w.keys["lurker"] = add_character(w.by(GM), Profile(w.secret("unmet_opponent")), {})
    cast = w.named("greta", "lourdes", "orderly", "lurker")
    w.keys["clinic"] = open_scene(w.by(GM), SceneSetup(typed("La clínica"), cast, open_to_spectators=True))

    def roll(role, speaker, reason, opponent, **more):
        attached = AttachedRoll(
            Effort("notice"), w.secret(reason), opponents={w.keys[opponent]: "sneak"}, **more
        )
        post = write_post(
            w.by(role, *SUCCESS), w.keys["clinic"], NewPost(SILENCE, w.keys[speaker], additions=[attached])
        )
        return post, Prompt.unfiltered.get(topic=post).key

    _, w.keys["oppose_prompt"] = roll(GM, "orderly", "open_roll_reason", "greta")
    secret = roll(PLAYER, "greta", "hidden_roll_reason", "lourdes", hidden=True)
    w.keys["hidden_roll"], w.keys["hidden_oppose_prompt"] = secret
    roll(GM, "orderly", "gms_hidden_roll_reason", "greta", hidden=True)
    _, w.keys["unmet_oppose_prompt"] = roll(GM, "greta", "reason_against_the_unmet", "lurker")
    examine_patient(
        w.by(PLAYER, *SUCCESS), *w.named("clinic", "greta", "orderly"), Effort("medicine", grades=-3)
    )
