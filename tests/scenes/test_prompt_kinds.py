"""A kind of prompt that gives only its code, its form and its wording gets the rest by default."""

from dataclasses import dataclass

import pytest
from django import forms

from rolnegro.campaigns.write_path import action
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt, Scene, Voice
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS, PromptKind, register_prompts, waivers
from rolnegro.scenes.prompts.rows import close_prompts, find_open
from rolnegro.scenes.prompts.terms import PromptTerms
from tests.factories import by
from tests.play.table import GM, Table
from tests.replays import replayed


@dataclass(frozen=True)
class Riddle:
    solution: str
    guess: str = ""


TERMS = PromptTerms("riddle", Riddle)


@action("riddle.ask")
def ask(act, scene_key, who):
    post = add_post(act, Scene.objects.get(key=scene_key), Voice.DIRECTOR, Words("What has no shadow?"))
    TERMS.ask(act, post, act.campaign.characters.filter(key=who), Riddle("the wind"))


@action("riddle.guess")
def guess(act, prompt_key, text):
    prompt, _character = find_open(act, prompt_key, TERMS.kind)
    TERMS.rewrite(prompt, Riddle(TERMS.of(prompt).solution, text))
    close_prompts(act, [prompt])


class Guess(Answer):
    second_button = "waive"
    text = forms.CharField(label="Your guess", required=False)

    def send(self, submission):
        if self.choice:
            return waive(submission, self.prompt)
        return guess(submission, self.prompt.key, self.cleaned_data["text"])


@pytest.fixture
def table(db, monkeypatch):
    table = replayed(Table)
    monkeypatch.setitem(PROMPT_KINDS, "riddle", PromptKind("riddle", Guess, "solve a riddle", terms=TERMS))
    ask(by(table.members[GM]), table.scene, table.keys["Greta"])
    return table


def riddle():
    return Prompt.unfiltered.get(kind="riddle")


def test_it_is_drawn_with_its_fields_and_answered(table):
    page = table.read("Greta")
    assert "Solve a riddle" in page
    assert "Your guess" in page
    assert "the wind" not in page

    table.answer("Greta", "riddle", text="a ghost")
    assert (riddle().is_open, TERMS.of(riddle())) == (False, Riddle("the wind", "a ghost"))


def test_only_the_gm_can_waive_it(table):
    assert table.send("Greta", "prompt", riddle().key, choice="waive").status_code == 404
    assert riddle().is_open

    table.do(GM, "prompt", riddle().key, choice="waive")
    assert riddle().closed_by.verb in waivers()


def test_two_kinds_cannot_share_a_code():
    with pytest.raises(ValueError, match="registered already"):
        register_prompts(PromptKind("post", Guess, "solve a riddle"))
