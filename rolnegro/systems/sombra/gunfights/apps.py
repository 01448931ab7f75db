from django.apps import AppConfig


class GunfightsConfig(AppConfig):
    name = "rolnegro.systems.sombra.gunfights"

    def ready(self) -> None:
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.help.topics import add_topic
        from rolnegro.pace.automation import AUTOMATIONS, STAND_INS
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.sombra.gunfights.answers import PROMPTS
        from rolnegro.systems.sombra.gunfights.automation import AUTOMATION
        from rolnegro.systems.sombra.gunfights.help.topic import TOPIC
        from rolnegro.systems.sombra.gunfights.kind import GunfightKind
        from rolnegro.systems.sombra.gunfights.presenter import PRESENTER
        from rolnegro.systems.sombra.rolls import checks, contests, stand_ins

        add_topic(TOPIC)
        ENCOUNTER_KINDS.add(GunfightKind.code, GunfightKind(PRESENTER))
        STAND_INS.add(checks.TERMS.kind, stand_ins.roll_check)
        STAND_INS.add(contests.TERMS.kind, stand_ins.answer_contest)
        AUTOMATIONS.add(GunfightKind.code, AUTOMATION)
        register_prompts(*PROMPTS)
