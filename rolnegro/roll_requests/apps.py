from django.apps import AppConfig


class RollRequestsConfig(AppConfig):
    name = "rolnegro.roll_requests"

    def ready(self) -> None:
        from rolnegro.roll_requests import notices
        from rolnegro.roll_requests.urls import TOOL
        from rolnegro.scenes.posts import post_parts
        from rolnegro.scenes.posts.asides import secrets_in
        from rolnegro.scenes.posts.notices import SECRET
        from rolnegro.scenes.scene_page import WITH_THE_AWAITED
        from rolnegro.scenes.tools import SCENE_TOOLS

        SCENE_TOOLS.append(TOOL)
        SECRET.add(notices.Earned)
        SECRET.add(notices.Requested)
        post_parts.STORY.add("roll_requests/earned.html", lambda post: secrets_in(post, notices.Earned))
        post_parts.STORY.add(
            "roll_requests/results_link.html", lambda post: secrets_in(post, notices.Requested)
        )
        WITH_THE_AWAITED.add("roll_requests/settle_in_scene.html", list)
