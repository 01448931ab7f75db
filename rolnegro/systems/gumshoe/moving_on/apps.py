from django.apps import AppConfig


class MovingOnConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.moving_on"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.case.delivering import AFTER_DELIVERING
        from rolnegro.chapters.closing import CLOSING_PARTS
        from rolnegro.pace.slots import PANEL_BUTTONS
        from rolnegro.scenes.posts.amending import REASONS_TO_STAY
        from rolnegro.scenes.posts.notices import NOTICE, SECRET
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.gumshoe.moving_on import chapter_end, core_clues, notices, occasions
        from rolnegro.systems.gumshoe.moving_on.archive import MILESTONES
        from rolnegro.systems.gumshoe.moving_on.urls import TOOLS
        from rolnegro.systems.gumshoe.system import uses_gumshoe

        PANEL_BUTTONS.add("systems/gumshoe/moving_on/panel_button.html", uses_gumshoe)
        NOTICE.add(notices.MovedOn, "systems/gumshoe/moving_on/notice.html")
        SECRET.add(notices.Underwent)
        REASONS_TO_STAY.append(occasions.why_fixed)
        SCENE_TOOLS.extend(TOOLS)
        CLOSING_PARTS.append(chapter_end.cards_at_the_end)
        AFTER_DELIVERING.append(core_clues.offer_interval)
        register_prompts(core_clues.INTERVAL_PROMPT)
        add_tables(MILESTONES)
