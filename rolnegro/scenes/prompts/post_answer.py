"""Writing the post that the GM asked for."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.scenes.prompts.owed_posts import PROMPT_KIND


class PostAnswer(Answer):
    second_button = "waive"
    body = StoryField(label=_("Your post"), rows=4)

    @property
    def shares_the_box(self) -> bool:
        """In the scene it is written in the composer, which has the tools."""
        return False

    def send(self, submission: Submission) -> str:
        if self.choice == self.second_button:
            return waive(submission, self.prompt)
        assert self.prompt.character is not None
        return write_post(submission, self.access.scene.key, NewPost(self.words(), self.prompt.character.key))


POST_PROMPT = PromptKind(
    PROMPT_KIND,
    PostAnswer,
    pgettext_lazy("what is owed", "write a post"),
    "scenes/prompts",
    "pace#awaited",
    waiver="post.waive",
)
