from operator import attrgetter
from pathlib import Path

from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class VotesConfig(AppConfig):
    name = "rolnegro.votes"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import WITHHELD
        from rolnegro.drafts.word_fields import WORD_FIELDS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.pace.owed_posts import let_lapse
        from rolnegro.panel.needs import NEEDS_THE_GM
        from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.models import Prompt
        from rolnegro.scenes.posts.notices import NOTICE
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.scene_page import BOARDS
        from rolnegro.votes import archive, board, forms, notices
        from rolnegro.votes.tool import WRITTEN, VoteTool

        speaker, words = pgettext_lazy("noun", "Vote"), attrgetter("words")
        NOTICE.add(notices.Question, "votes/question.html", words=words)
        NOTICE.add(notices.Result, "votes/result.html", speaker=speaker, words=words)
        NOTICE.add(notices.TieBroken, "votes/tie_broken.html", speaker=speaker, words=words)
        NOTICE.add(notices.Withdrawn, "votes/withdrawn.html", speaker=speaker)
        COMPOSER_TOOLS.append(VoteTool)
        WORD_FIELDS.extend(WRITTEN)
        register_prompts(forms.BALLOT_PROMPT, forms.TIE_PROMPT)
        STAND_INS.add(forms.BALLOT_PROMPT.code, let_lapse)
        BOARDS.append(board.boards)
        MOVES_THE_CURSOR.append(board.ballots_known)
        NEEDS_THE_GM.add("votes/ties_on_the_panel.html", board.ties_to_break, order=20)
        WITHHELD[Prompt].append(archive.without_a_secret_choice)
        add_topic(Topic("votes", Path(__file__).parent / "help", order=9))
