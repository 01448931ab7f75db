"""The race of `rules.py`, as a kind of encounter. The site supplies its log, undo, refund and deadlines."""

from django import forms

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.submitting import posted
from rolnegro.campaigns.write_path import action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, with_system
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.stored_json import Format
from rolnegro.encounters.actions.opening import check_size, open_encounter
from rolnegro.encounters.actions.playing import answer
from rolnegro.encounters.answers import EncounterAnswer
from rolnegro.encounters.kinds import EncounterKind
from rolnegro.encounters.presenters import Presenter
from rolnegro.encounters.run import Run
from rolnegro.encounters.views.starting import starting_page
from rolnegro.pace.automation import EncounterAutomation
from rolnegro.roll_requests.forms import AskingForm
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.scenes.prompts.rows import find_asked
from tests.toy_system import rules
from tests.toy_system.rules import Called, Leg, Race, Ran, Runner, Stop
from tests.toy_system.sheets import GRIT_SHEET, with_grit
from tests.toy_system.system import TOY


class RaceKind(EncounterKind):
    code = "race"
    system = TOY
    states = Format(Race)
    commands = Format(Leg | Stop)
    events = Format(tuple[Ran | Called, ...])

    def participants(self, state, command=None):
        return [one.key for one in state.runners]

    def step(self, state, command, cast, throws):
        sheets = {key: GRIT_SHEET.unfiltered(one) for key, one in cast.characters.items()}
        return rules.step(state, command, sheets, throws)

    def decisions(self, state):
        return rules.owed_legs(state)

    def stopping(self, *, refunded):
        return Stop()

    def is_over(self, state):
        return state.is_over

    def view(self, state, known, *, gm):
        """A race holds no secret, so every reader gets all of it."""
        return state


def word_event(event, campaign):
    match event:
        case Ran(name, face, distance):
            return f"{name} rolls {face}, and reaches {distance}."
        case Called(is_over=False):
            return f"The race is on. The first to reach {rules.FINISH} wins."
        case Called(winner=winner):
            return f"{winner} wins." if winner else "The race is called off."


PRESENTER = Presenter("Race", "toy/race", word_event, costs="Grit spent", end="End the race")


# The GM starts it


@action("race.start", gm_only=True)
def start_race(act, scene_key, title, who, words):
    access = access_to_scene(Reader(act.actor), scene_key)
    check_size(who, "who")
    runners = find_asked(with_grit(access), who, "Only a character with Grit can race.", "who")
    encounter = open_encounter(act, access, RaceKind.code, title)
    step = rules.start(Runner(one.key, one.name) for one in runners)
    Run(act, encounter, step.state).apply(step, words)
    return encounter.key


class StartForm(AskingForm):
    title = forms.CharField(label="Title", max_length=120)
    field_order = ["title"]
    candidates = staticmethod(with_grit)

    def send(self, submission):
        data = self.cleaned_data
        return start_race(submission, self.access.scene.key, data["title"], data["who"], self.words())


@for_gms
@with_system(TOY)
def new_race(request, reader, key):
    access = access_to_scene(reader, key)
    form = StartForm(access, posted(request))
    page = {"title": "Start a race", "verb": "Start the race"}
    return starting_page(request, access, form, form.send, "encounters/start.html", page)


# A player answers each round, or the site does at the deadline


class LegAnswer(EncounterAnswer):
    sprints = forms.BooleanField(label=f"Sprint: +{rules.SPRINT}, for a point of Grit", required=False)
    body = StoryField(label="What you do (optional)", rows=3)

    def command(self):
        return Leg(self.prompt.character.key, self.cleaned_data["sprints"])


PROMPT = PromptKind(Leg.code, LegAnswer, "run a leg of the race")


def stand_in(silent):
    """A silent runner never sprints."""
    if silent.default is OnSilence.WAIT:
        return None
    prompt = silent.awaited.prompt
    return lambda submission: answer(submission, prompt.key, Leg(prompt.character.key))


AUTOMATION = EncounterAutomation(stand_in)
