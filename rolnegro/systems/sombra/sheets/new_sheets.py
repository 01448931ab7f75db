"""A new character's Sistema Sombra sheet, from its scores or from a template of the catalogue."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.new_sheets import NewSheet, Numbers, SheetStarter
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.system import sombra_rules
from sombra.effects import Effect
from sombra.new_sheets import check_complete, outfitting, score_keys
from sombra.sheets import Sheet


def template_sheet(act: Act, key: str) -> Sheet:
    template = catalogue.templates(act.actor).filter(key=key).first()
    if template is None:
        raise Refused(_("That template is no longer in the catalogue."), field="template")
    return template.as_rule()


def _effects(act: Act, new: NewSheet) -> Sequence[Effect]:
    """The effects that make a new sheet. Its scores are written over those of the template, if there is one."""
    sheet = template_sheet(act, new.template) if new.template else Sheet()
    return outfitting(replace(sheet, scores={**sheet.scores, **new.numbers}), Sheet())


def _check(new: NewSheet, campaign: Campaign) -> None:
    if not new.template:
        check_complete(new.numbers, sombra_rules(campaign))


def _without_retired(scores: Numbers, campaign: Campaign) -> Numbers:
    return {key: scores[key] for key in score_keys(sombra_rules(campaign)) if key in scores}


STARTER = SheetStarter(_effects, check=_check, still_valid=_without_retired)
