from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "rolnegro.scenes"

    def ready(self) -> None:
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.prompts.post_answer import POST_PROMPT

        register_prompts(POST_PROMPT)
