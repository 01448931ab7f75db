"""The rolls that a GM can ask for. A rule system registers each of its own, by the kind of its prompts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.common.registry import Registry
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.terms import PromptTerms

ROLL_FOR_THEM = pgettext_lazy("the rest of a request", "Roll for them")


@dataclass(frozen=True)
class RollKind:
    """What the GM's page of results needs, and the button that rolls for whoever has not."""

    terms: PromptTerms[Any]
    """The stored terms of its prompts, which must fit `texts.RollTerms`."""
    results: Mapping[str, StrOrPromise]
    """The names of the results that a request can have a text for, by their stored code, best first."""
    roll: Callable[[Act, Prompt], Post]
    """Answers a prompt with no words, and no choice made for its player."""
    is_able: Callable[[Act, Prompt], bool] = lambda _act, _prompt: True
    """Whether the prompt's character can still roll. If not, they are let off."""
    roll_label: StrOrPromise = ROLL_FOR_THEM
    warnings: Callable[[Campaign, Sequence[Prompt]], list[str]] = lambda _campaign, _prompts: []
    """Whom rolling for these prompts could take out of play, as sentences."""
    own_results: Callable[[Any], Mapping[str, StrOrPromise]] | None = None
    """Where each roll has results of its own: those of a prompt's terms. `results` then has every code they use."""


ROLL_KINDS = Registry[RollKind]()
