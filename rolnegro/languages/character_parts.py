"""Languages on a character's page, and on the forms that make a character."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.forms.extra_fields import ExtraField
from rolnegro.characters.forms.sheet_fields import CharacterSetup
from rolnegro.characters.models import Character
from rolnegro.characters.slots import CharacterPage
from rolnegro.common.forms.choices import ManyOf
from rolnegro.languages.actions import teach
from rolnegro.languages.models import Fluency, Language
from rolnegro.languages.queries import known_by, offered


@dataclass(frozen=True)
class Known:
    languages: list[Language]


def known(page: CharacterPage) -> Known | None:
    return Known(known_by(page.reader, [page.character])) if offered(page.reader.campaign) else None


def languages_field(setup: CharacterSetup) -> ExtraField | None:
    if not (languages := offered(setup.reader.campaign)):
        return None
    field = ManyOf(
        label=_("Languages"),
        help_text=_("Besides the one that everybody speaks."),
        required=False,
        choices=[(one.key, one.name) for one in languages],
        initial=[one.key for one in known_by(setup.reader, [setup.saved] if setup.saved else [])],
    )
    return ExtraField("languages", field, _know_only)


def _know_only(keys: list[str], act: Act, character: Character) -> None:
    Fluency.objects.filter(character=character).exclude(language__key__in=keys).delete()
    teach(act, character, keys)
