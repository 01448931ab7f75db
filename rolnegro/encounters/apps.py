from django.apps import AppConfig


class EncountersConfig(AppConfig):
    name = "rolnegro.encounters"

    def ready(self) -> None:
        from rolnegro.encounters import in_scene, log_posts
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.posts import post_parts
        from rolnegro.scenes.posts.amending import REASONS_TO_STAY
        from rolnegro.scenes.posts.attachments import ATTACHMENTS
        from rolnegro.scenes.scene_page import BOARDS

        ATTACHMENTS.append(log_posts.ENTRY)
        post_parts.RULES.add("encounters/entry.html", log_posts.ENTRY.of, order=40)
        REASONS_TO_STAY.append(log_posts.why_fixed)
        BOARDS.append(in_scene.boards)
        MOVES_THE_CURSOR.append(in_scene.latest_steps)
