from django.http import QueryDict

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.odds import OddsForm
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posting import Words


class Answer(OddsForm):
    """Draws one prompt, in `templates/prompts/`, and sends what was chosen to its action."""

    second_button = ""
    is_drawn_by_the_desk = False
    """Whether the GM's panel has these controls in any case."""

    def __init__(self, prompt: Prompt, seat: Access, data: QueryDict | None) -> None:
        super().__init__(data, auto_id=f"{prompt.key}-%s")
        self.prompt = prompt
        self.seat = seat

    @property
    def template(self) -> list[str]:
        folders = [
            "scenes/prompts",
            "systems/gumshoe/ability_tests/prompts",
            "systems/gumshoe/fights/prompts",
            "systems/sombra/chases/prompts",
            "systems/sombra/gunfights/prompts",
            "systems/sombra/rolls/prompts",
            "systems/gumshoe/cards/hands",
        ]
        return [f"{folder}/{self.prompt.kind}.html" for folder in folders]

    @property
    def choice(self) -> str:
        """The value of the button pressed, where there is more than the main one."""
        return str(self.data.get("choice", ""))

    def clean(self) -> None:
        if self.choice not in ("", self.second_button):
            self.add_error(None, OneOf.default_error_messages["invalid_choice"])

    def words(self) -> Words:
        return Words(self.cleaned_data.get("body", ""))

    def send(self, submission: Submission) -> str:
        raise NotImplementedError
