"""Writing the post that the GM asked for."""

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.actions.asking_for_posts import waive_post
from rolnegro.scenes.actions.writing import Draft, write_post
from rolnegro.scenes.prompts.answers import Answer


class PostAnswer(Answer):
    second_button = "waive"
    body = StoryField(label=_("Your post"), rows=4)

    def send(self, submission: Submission) -> str:
        if self.choice == self.second_button:
            return waive_post(submission, self.prompt.key)
        assert self.prompt.character is not None
        return write_post(submission, self.seat.scene.key, Draft(self.words(), self.prompt.character.key))
