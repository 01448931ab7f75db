from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.encounters.views import closing_scenes, directing, log

routes = Routes(
    campaign=[path("fights/", log.encounters, name="encounters")],
    scene=[path("close/", closing_scenes.close_scene, name="close_scene")],
    encounter=[
        path("", log.combat_log, name="combat_log"),
        path("propose/", directing.propose_modifier, name="propose_modifier"),
        path("direct/<slug:name>/", directing.give_direction, name="give_direction"),
        path("modifiers/", directing.add_modifier, name="add_modifier"),
        path("modifiers/<slug:modifier>/", directing.rule_on_modifier, name="rule_on_modifier"),
        path("modifiers/<slug:modifier>/reopen/", directing.reopen_modifier, name="reopen_modifier"),
        path("close-phase/", directing.close_phase, name="close_phase"),
        path("undo/", directing.undo, name="undo"),
        path("end/", directing.end_encounter, name="end_encounter"),
    ],
)
