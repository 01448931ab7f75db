from pathlib import Path

from django.apps import AppConfig


class MapsConfig(AppConfig):
    name = "rolnegro.maps"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.maps import archive, board, in_posts, urls
        from rolnegro.maps.tools import MoveTool, ShowTheMapTool
        from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.posts.attachments import LOADED_WITH_POSTS
        from rolnegro.scenes.posts.post_parts import FOR_THE_READER
        from rolnegro.scenes.scene_page import BOARDS
        from rolnegro.scenes.tools import SCENE_TOOLS

        add_tables(*archive.TABLES)
        SCENE_TOOLS.append(urls.TOOL)
        BOARDS.append(board.boards)
        MOVES_THE_CURSOR.append(board.for_the_cursor)
        COMPOSER_TOOLS.extend([MoveTool, ShowTheMapTool])
        LOADED_WITH_POSTS.append(in_posts.prefetches)
        FOR_THE_READER.add("maps/in_a_post.html", lambda reading: in_posts.posted_map(*reading))
        add_topic(Topic("maps", Path(__file__).parent / "help", order=15))
