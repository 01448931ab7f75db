"""Luck has a roll. Greta has made it in secret and on request, and owes it once more."""

from rolnegro.roll_requests.texts import RollRequest
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import SILENCE
from rolnegro.systems.free.rolls.requests import answer_request, request_roll
from rolnegro.systems.free.rolls.rolling import AttachedRoll
from rolnegro.systems.free.rules.attempts import Adjustments
from rolnegro.systems.free.rules.building import with_roll
from rolnegro.systems.free.rules.field_rolls import Band, FieldRoll
from rolnegro.systems.free.sheet_templates.actions import change_template
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER

ROLL = FieldRoll("1d6", (Band("b1", typed("Bien"), True, against="4"), Band("b2", typed("Mal"))))


def field_rolls(w):
    clinic, plain = w.keys["clinic"], Adjustments()
    change_template(w.by(GM), lambda template: with_roll(template, ["luck"], ROLL))
    hidden = AttachedRoll("luck", plain, w.secret("hidden_field_roll"), hidden=True)
    write_post(w.by(PLAYER, 2), clinic, NewPost(SILENCE, w.keys["greta"], additions=[hidden]))

    request = RollRequest({"b1": w.secret("earned_band_text"), "b2": w.secret("unearned_band_text")})
    rolled, owed = (
        request_roll(w.by(GM), clinic, w.named("greta"), "luck", plain, request, SILENCE) for _ in range(2)
    )
    answer_request(w.by(PLAYER, 6), w.prompt(rolled, "field_roll", "greta"))
    w.keys |= {"field_request": rolled, "field_roll_prompt": w.prompt(owed, "field_roll", "greta")}
