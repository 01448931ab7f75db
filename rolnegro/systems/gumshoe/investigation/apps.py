from django.apps import AppConfig


class InvestigationConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.investigation"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.case.delivering import AFTER_DELIVERING
        from rolnegro.case.inquiry.ways import WAYS
        from rolnegro.characters.slots import LIST_TOOLS
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.pace.owed_posts import let_lapse
        from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.posts.notices import NOTICE
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.gumshoe.investigation import tool
        from rolnegro.systems.gumshoe.investigation.answers import FOLDER, OFFER_PROMPT, USE_PROMPT
        from rolnegro.systems.gumshoe.investigation.inquiry import withdraw_needless_offers
        from rolnegro.systems.gumshoe.investigation.notices import Investigated
        from rolnegro.systems.gumshoe.investigation.way import ByAbility
        from rolnegro.systems.gumshoe.system import GUMSHOE, uses_gumshoe

        BELOW_SETTINGS.add(f"{FOLDER}/settings_box.html", uses_gumshoe)
        LIST_TOOLS.add(f"{FOLDER}/list_link.html", lambda reader: uses_gumshoe(reader.campaign))
        WAYS.add(GUMSHOE, ByAbility)
        COMPOSER_TOOLS.append(tool.InvestigateTool)
        MOVES_THE_CURSOR.append(tool.shown_in_scene)
        NOTICE.add(Investigated, f"{FOLDER}/investigated.html")
        register_prompts(USE_PROMPT, OFFER_PROMPT)
        STAND_INS.add(OFFER_PROMPT.code, let_lapse)
        AFTER_DELIVERING.append(withdraw_needless_offers)
