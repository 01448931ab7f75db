"""Scenes, posts, prompts and encounters."""

from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView

from rolnegro.encounters.views import directing, log
from rolnegro.home import views as home
from rolnegro.panel import views as panel
from rolnegro.scenes.views import prompts, scenes
from rolnegro.systems.gumshoe.ability_tests import views as ability_tests
from rolnegro.systems.gumshoe.fights.views.directing import ask_killing_test, new_fight
from rolnegro.systems.sombra.chases.views import new_chase
from rolnegro.systems.sombra.gunfights import views as rounds
from rolnegro.systems.sombra.gunfights.views import new_gunfight
from rolnegro.systems.sombra.medicine import views as tending
from rolnegro.web.urls.occasions import in_story
from rolnegro.web.urls.roll_requests import for_requests

in_scene = [
    path("", scenes.scene, name="scene"),
    path("post/", scenes.new_post, name="new_post"),
    path("edit/", scenes.edit_scene, name="edit_scene"),
    path("fight/", new_fight, name="new_fight"),
    path("gunfight/", new_gunfight, name="new_gunfight"),
    path("chase/", new_chase, name="new_chase"),
    path("ask/", ability_tests.ask_for_test, name="ask_for_test"),
    *for_requests,
    path("roll/", ability_tests.roll_test, name="roll_test"),
    path("together/", ability_tests.team_up, name="team_up"),
    path("hazard/", ability_tests.throw_hazard, name="throw_hazard"),
    path("push/", ability_tests.spend_push, name="spend_push"),
    path("settle/<slug:post>/", ability_tests.settle_test, name="settle_test"),
    path("tend/", tending.tend, name="tend"),
]

in_encounter = [
    path("", log.combat_log, name="combat_log"),
    path("propose/", directing.propose_modifier, name="propose_modifier"),
    path("direct/", panel.direct_encounter, name="direct_encounter"),
    path("direct/<slug:name>/", directing.give_direction, name="give_direction"),
    path("modifiers/", directing.add_modifier, name="add_modifier"),
    path("modifiers/<slug:modifier>/", directing.rule_on_modifier, name="rule_on_modifier"),
    path("modifiers/<slug:modifier>/reopen/", directing.reopen_modifier, name="reopen_modifier"),
    path("close-phase/", directing.close_phase, name="close_phase"),
    path("round/", rounds.resolve_round, name="resolve_round"),
    path("undo/", directing.undo, name="undo"),
    path("end/", directing.end_encounter, name="end_encounter"),
    path("killing-test/", ask_killing_test, name="ask_killing_test"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("", home.campaign, name="campaign"),
    path("panel/", panel.panel, name="panel"),
    path("panel/story/", include(in_story)),
    path("scenes/new/", scenes.new_scene, name="new_scene"),
    path("scenes/<slug:key>/", include(in_scene)),
    path("prompts/<slug:key>/", prompts.prompt, name="prompt"),
    path("fights/", log.encounters, name="encounters"),
    path("fights/<slug:key>/", include(in_encounter)),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", home.home, name="home"),
    path(
        "credits/",
        login_not_required(TemplateView.as_view(template_name="home/credits.html")),
        name="credits",
    ),
    path("c/<slug:campaign>/", include(in_campaign)),
]
