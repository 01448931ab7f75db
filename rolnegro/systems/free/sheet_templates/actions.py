"""The GM's changes to the campaign's template. None touches a sheet."""

from collections.abc import Callable

from rolnegro.campaigns.write_path import Act, action
from rolnegro.systems.free.rules.templates import Template
from rolnegro.systems.free.system import SETTINGS, require_free

Change = Callable[[Template], Template]


@action("free.change_template", gm_only=True)
def change_template(act: Act, change: Change) -> None:
    """Make one of the changes in `rules/building.py` to the template as it is under the lock."""
    require_free(act.campaign)
    SETTINGS.save(act.campaign, change(SETTINGS.of(act.campaign)))
