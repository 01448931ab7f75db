"""Six characters for group fights, of equal cost. They are not stored: each only fills in a form."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median_low

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.budgets import within
from rolnegro.campaigns.models import Campaign
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class ReadyMade:
    code: str
    name: str
    trade: str
    description: str
    investigative: tuple[str, ...]
    ratings: Mapping[str, int]

    def ratings_in(self, campaign: Campaign) -> dict[str, int]:
        """The ratings without the abilities that the campaign has retired, and within its budget."""
        kept = {
            one.key: self.ratings[one.key]
            for one in gumshoe_rules(campaign).abilities
            if one.key in self.ratings
        }
        return within(kept, gumshoe_rules(campaign).point_budget)


def ready_mades() -> list[ReadyMade]:
    """The ready-made characters, in the active language."""
    return [_detective(), _boxer(), _reporter(), _doctor(), _driver(), _thief()]


def _detective() -> ReadyMade:
    return ReadyMade(
        "detective",
        "Amparo Roldán",
        pgettext("trade", "Private detective"),
        _(
            "Nineteen years in Homicide, until she arrested a councillor’s son. Now she follows husbands from "
            "an office over a dry cleaner’s. She kept a copy of that file, and rereads it when she cannot sleep."
        ),
        (
            pgettext("investigative", "Interrogation"),
            pgettext("investigative", "Crime scenes"),
            pgettext("investigative", "Police contacts"),
            pgettext("investigative", "Spotting a lie"),
        ),
        {"athletics": 4, "driving": 3, "fighting": 7, "health": 6, "stability": 6}
        | {"preparedness": 3, "sense_trouble": 7, "morale": 3, "first_aid": 1, "stealth": 4},
    )


def _boxer() -> ReadyMade:
    return ReadyMade(
        "boxer",
        "Fermín Baeza",
        pgettext("trade", "Former boxer"),
        _(
            "He was paid to go down in the sixth, and won in the fifth. He has been working off that debt on "
            "nightclub doors ever since. He speaks softly, breeds canaries and always lets the other man swing first."
        ),
        (
            pgettext("investigative", "Intimidation"),
            pgettext("investigative", "The underworld"),
            pgettext("investigative", "Gambling"),
            pgettext("investigative", "Reading bruises"),
        ),
        {"athletics": 7, "driving": 1, "fighting": 10, "health": 9, "stability": 4}
        | {"preparedness": 1, "sense_trouble": 4, "morale": 5, "first_aid": 3},
    )


def _reporter() -> ReadyMade:
    return ReadyMade(
        "reporter",
        "Nora Quiroga",
        pgettext("trade", "Crime reporter"),
        _(
            "She gets there before the ambulance and leaves after the judge. Her best story never ran, and the "
            "man who gave it to her turned up in the harbour. She has not written down a source’s name since."
        ),
        (
            pgettext("investigative", "Archives"),
            pgettext("investigative", "Photography"),
            pgettext("investigative", "Getting people talking"),
            pgettext("investigative", "City politics"),
        ),
        {"athletics": 6, "driving": 2, "fighting": 4, "health": 5, "stability": 6}
        | {"preparedness": 5, "sense_trouble": 5, "morale": 6, "stealth": 5},
    )


def _doctor() -> ReadyMade:
    return ReadyMade(
        "doctor",
        "Elías Montaner",
        pgettext("trade", "Struck-off pathologist"),
        _(
            "He wrote “homicide” where he had been told to write “fall”. These days he stitches up the living "
            "on his kitchen table, and finds that they complain more. His hands shake only when they are idle."
        ),
        (
            pgettext("investigative", "Forensic medicine"),
            pgettext("investigative", "Poisons and drugs"),
            pgettext("investigative", "Bedside manner"),
            pgettext("investigative", "Red tape"),
        ),
        {"athletics": 3, "driving": 1, "fighting": 4, "health": 6, "stability": 8}
        | {"preparedness": 6, "sense_trouble": 2, "morale": 4, "first_aid": 10},
    )


def _driver() -> ReadyMade:
    return ReadyMade(
        "driver",
        "Charo Ugarte",
        pgettext("trade", "Night cab driver"),
        _(
            "She knows which door every respectable man in town uses at four in the morning. Her brother left "
            "her the cab, the payments on it and a locked suitcase in the boot. He said he would be back on Tuesday."
        ),
        (
            pgettext("investigative", "Back streets"),
            pgettext("investigative", "Gossip"),
            pgettext("investigative", "Haggling"),
            pgettext("investigative", "A memory for faces"),
        ),
        {"athletics": 4, "driving": 9, "fighting": 6, "health": 6, "stability": 5}
        | {"preparedness": 2, "sense_trouble": 3, "morale": 3, "mechanics": 6},
    )


def _thief() -> ReadyMade:
    return ReadyMade(
        "thief",
        "Lucas Ferrán",
        pgettext("trade", "Safecracker on parole"),
        _(
            "Forty safes and one conviction, for the only job he did not do. He mends watches and signs in at "
            "the station every Monday. Somebody out there has his way of working, and he would like a word."
        ),
        (
            pgettext("investigative", "Locks and alarms"),
            pgettext("investigative", "Appraisal"),
            pgettext("investigative", "Forgeries"),
            pgettext("investigative", "The underworld"),
        ),
        {"athletics": 7, "fighting": 5, "health": 5, "stability": 4}
        | {"preparedness": 4, "sense_trouble": 3, "morale": 1, "mechanics": 6, "stealth": 9},
    )


@dataclass(frozen=True)
class ReadyMadeOffer:
    """The ready-made characters on offer. `taken` has the names that the reader already knows to be in use."""

    characters: list[ReadyMade]
    taken: set[str]
    chosen: ReadyMade | None
    usual_points: int


def offer_to(reader: Reader, chosen_code: str) -> ReadyMadeOffer:
    characters, taken = ready_mades(), set(queries.visible(reader).values_list("name", flat=True))
    chosen = next((one for one in characters if one.code == chosen_code), None)
    usual = median_low(sum(one.ratings_in(reader.campaign).values()) for one in characters)
    return ReadyMadeOffer(characters, taken, chosen, usual)
