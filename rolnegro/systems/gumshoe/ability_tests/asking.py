"""Asking for a d6 test: its post, and the prompts that keep its terms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from combat.ability_tests import AbilityTest, spends
from combat.card_rules.consequences import Ban
from combat.cards import HouseRules
from combat.hands import held_effects
from combat.joint_tests import Joint
from combat.sheets import Fate
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.roll_requests.texts import RollRequest, ask_to_roll
from rolnegro.scenes.access import Access
from rolnegro.scenes.met_characters import unmet, without_the_unmet
from rolnegro.scenes.models import Post, Prompt, Scene, Voice
from rolnegro.scenes.posts.asides import set_aside
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.scenes.prompts.rows import find_asked
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.scenes.queries import speakers
from rolnegro.systems.gumshoe.ability_tests.notices import Asked, HiddenDifficulty
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules, require_gumshoe


@dataclass(frozen=True)
class AbilityTestTerms:
    """The test that a prompt asks for. `hazard` is a name, and a player who set up a `voluntary` one may call it off.

    A `request` is rolled at its deadline, whatever the campaign does with silence.
    """

    test: AbilityTest
    hidden: bool = False
    hazard: str = ""
    joint: Joint | None = None
    voluntary: bool = False
    request: RollRequest | None = None

    @property
    def as_rolled(self) -> AbilityTest:
        return replace(self.test, hidden=self.hidden)


TERMS = PromptTerms("test", AbilityTestTerms)


def can_be_taken(prompt: Prompt, house: HouseRules) -> bool:
    """Whether the prompt's character is still in play, and no card forbids them the test."""
    assert prompt.character is not None
    sheet = sheet_of(prompt.character)
    is_in_play = sheet.fate is Fate.IN_PLAY and not prompt.character.is_dead
    return is_in_play and bool(spends(TERMS.of(prompt).test, sheet, house))


def may_step_out(act: Act, prompt: Prompt) -> bool:
    """A player calls off their own test, and steps out of one that their character cannot take."""
    return TERMS.of(prompt).voluntary or not can_be_taken(prompt, gumshoe_rules(act.campaign).house)


def find_able(access: Access, keys: Sequence[str]) -> list[Character]:
    require_gumshoe(access.reader.campaign)
    refusal = _("Only a character who is in this scene, and still in play, can take a test.")
    return find_asked(able_to_roll(access), keys, refusal)


def askable(access: Access) -> list[Character]:
    """Who can be asked for a test. The post names them, so it leaves out whoever the players have not met."""
    return without_the_unmet(access, able_to_roll(access))


def find_askable(access: Access, keys: Sequence[str]) -> list[Character]:
    characters = find_able(access, keys)
    if strangers := unmet(access, characters):
        message = _("The players have not met %(name)s in this scene, and the test would name them.")
        raise Refused(message % {"name": min(one.name for one in strangers)})
    return characters


def ask(
    act: Act,
    scene: Scene,
    characters: Sequence[Character],
    terms: AbilityTestTerms,
    words: Words,
    partners: Sequence[Character] = (),
) -> Post:
    test = terms.test
    for character in () if test.unavoidable else characters:
        _require_allowed(act, character, test.ability)
    asked = Asked(
        ability=test.ability,
        difficulty=None if terms.hidden else test.difficulty,
        names=tuple(one.name for one in characters),
        hazard=terms.hazard,
        joint=terms.joint,
        partners=tuple(one.name for one in partners),
    )
    post = add_post(act, scene, characters[0] if terms.voluntary else Voice.DIRECTOR, words, notice=asked)
    if terms.hidden:
        set_aside(act, post, HiddenDifficulty(test.difficulty), BLIND)
    ask_to_roll(act, post, characters, TERMS, terms)
    return post


def _require_allowed(act: Act, character: Character, ability: str) -> None:
    rules = gumshoe_rules(act.campaign)
    if card := held_effects.forbidding_card(sheet_of(character), Ban.TESTS, rules.house, ability):
        message = _("%(name)s holds the card “%(card)s”, which forbids tests of %(ability)s.")
        raise Refused(
            message % {"name": character.name, "card": card, "ability": rules.ability_name(ability)}
        )


def able_to_roll(access: Access) -> list[Character]:
    """The characters with numbers, still in play, whom the reader can roll for here."""
    sheets = [(character, sheet_of(character)) for character in living(speakers(access))]
    return [character for character, sheet in sheets if sheet.pools and sheet.fate is Fate.IN_PLAY]
