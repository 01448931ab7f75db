"""Changes to an approved character, other than by play."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import queries, texts
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Tab
from rolnegro.characters.profiles import Profile
from rolnegro.common.refusals import Refused


class StaleEdit(Refused):
    """Play has moved a value that the GM wanted to change."""

    def __init__(self) -> None:
        super().__init__(
            _("Something that you changed has moved since you opened this page. Nothing was saved.")
        )


def check_reason(reason: str) -> None:
    if not reason.strip():
        raise Refused(_("Give a reason: the player reads it in the history."), field="reason")


@action("character.describe")
def describe(act: Act, key: str, description: str, seen: str = "") -> None:
    """Change the description, the one part of the profile that a player can still edit after approval."""
    texts.write(act, queries.approved(Reader(act.actor), key), Tab.DESCRIPTION, description, seen)


@action("character.rewrite", gm_only=True)
def rewrite(act: Act, key: str, profile: Profile) -> None:
    profile.save_to(act, queries.approved(Reader(act.actor), key))
