"""A Grit roll that the GM requests: a prompt for each character, and the roll that answers it."""

from dataclasses import dataclass
from typing import ClassVar

from rolnegro.campaigns.write_path import action
from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.stories import StoryField
from rolnegro.roll_requests.choosing import RollChoice
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.roll_requests.kinds import RollKind
from rolnegro.roll_requests.texts import RollRequest, ask_to_roll, fulfil
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.posting import SILENCE, add_post
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.scenes.prompts.rows import close_prompts, find_asked, find_open
from rolnegro.scenes.prompts.terms import PromptTerms
from tests.toy_system.rules import SIDES, passes
from tests.toy_system.sheets import GRIT_SHEET, with_grit
from tests.toy_system.system import TOY


@dataclass(frozen=True)
class GritTerms:
    request: RollRequest


@dataclass(frozen=True)
class Asked:
    code: ClassVar[str] = "grit_asked"
    names: tuple[str, ...]


@dataclass(frozen=True)
class Rolled:
    code: ClassVar[str] = "grit_rolled"
    face: int
    passed: bool


TERMS = PromptTerms("grit_roll", GritTerms)


def roll(act, prompt, words=SILENCE):
    dice = RollDice(act.dice)
    face = dice(SIDES)
    passed = passes(face, GRIT_SHEET.unfiltered(prompt.character))
    post = add_post(act, prompt.scene, prompt.character, words, notice=Rolled(face, passed))
    dice.record(act, post, TERMS.kind)
    fulfil(act, prompt, TERMS, post, ["pass" if passed else "fail"])
    close_prompts(act, [prompt])
    return post


GRIT_ROLL = RollKind(TERMS, {"pass": "Pass", "fail": "Fail"}, roll)


# The GM asks


@action("grit.request", gm_only=True)
def ask_for_grit(act, scene_key, who, request, words):
    access = access_to_scene(Reader(act.actor), scene_key)
    rollers = find_asked(with_grit(access), who, "Only a character with Grit can roll.", "who")
    asked = Asked(tuple(one.name for one in rollers))
    post = add_post(act, access.scene, Voice.DIRECTOR, words, notice=asked)
    ask_to_roll(act, post, rollers, TERMS, GritTerms(request))
    return post.key


class GritRequestForm(RequestForm):
    roll_kind = GRIT_ROLL
    candidates = staticmethod(with_grit)

    def send(self, submission):
        who = self.cleaned_data["who"]
        return ask_for_grit(submission, self.access.scene.key, who, self.request(), self.words())


CHOICE = RollChoice("grit", "Grit roll", TOY, GritRequestForm)


# A player answers, or the site does at the deadline


@action("grit.answer")
def answer_grit(act, prompt_key, words=SILENCE):
    prompt, _character = find_open(act, prompt_key, TERMS.kind)
    return roll(act, prompt, words).key


class GritAnswer(Answer):
    body = StoryField(label="What you do (optional)", rows=3)

    def send(self, submission):
        return answer_grit(submission, self.prompt.key, self.words())


PROMPT = PromptKind(TERMS.kind, GritAnswer, "roll for Grit", terms=TERMS)


def stand_in(silent):
    return lambda submission: answer_grit(submission, silent.awaited.prompt.key)
