"""Which rules a campaign plays by."""

from collections.abc import Collection

from django.db import models
from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused


class RuleSet(models.TextChoices):
    GROUP_FIGHTS = "group_fights"
    SOMBRA = "sombra"


def as_columns(rule_systems: Collection[str]) -> dict[str, bool]:
    """A campaign uses at least one."""
    columns = {f"uses_{one}": one in rule_systems for one in RuleSet.values}
    if not any(columns.values()):
        raise Refused(_("Tick at least one."), field="rule_systems")
    return columns
