"""A player uses an investigative ability, and the GM answers."""

import pytest

from rolnegro.characters.models import Character
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Prompt, Scene
from tests.case.leads import hide, known, teach
from tests.case.table import give
from tests.factories import by
from tests.play.pages import form_on
from tests.play.table import GM, text

FORENSICS = "Forensic medicine"


def use(table, who="Greta", ability=FORENSICS, **data):
    return table.post(who, "Me inclino sobre el cuerpo.", investigate=ability, **data)


def questions(kind="investigation"):
    return list(Prompt.unfiltered.filter(kind=kind, closed_by=None).values_list("reach", flat=True))


def test_a_free_clue_is_delivered_at_once_and_only_once(sleuths):
    hide(sleuths, "La herida", "Medicina Forense", is_free=True)
    use(sleuths)
    assert known(sleuths, "Greta") == known(sleuths, "Lourdes") == [("La herida", 0)]
    page = sleuths.read("Lourdes")
    assert page.index("Greta uses Forensic medicine.") < page.index("La herida: primero.")
    assert "después" not in page
    assert questions() == []
    use(sleuths, "Lourdes")
    assert (len(known(sleuths, "Lourdes")), questions()) == (1, ["everyone"])


@pytest.mark.parametrize("reach", ["gm", "named"])
def test_a_private_use_gets_a_private_answer(sleuths, reach):
    hide(sleuths, "La herida", FORENSICS, is_free=True)
    use(sleuths, reach=reach, recipients=[sleuths.keys["Greta"]] * (reach == "named"))
    use(sleuths, ability="Teología", reach="gm")
    sleuths.answer(GM, "investigation", body="Un rosario roto.")
    assert (known(sleuths, "Greta"), known(sleuths, "Lourdes")) == ([("La herida", 0)], [])
    assert "rosario" in sleuths.read("Greta")
    assert not {"herida", "rosario", "Teología", "uses"} & set(sleuths.read("Lourdes").split())


def test_a_clue_is_found_only_in_its_scene_by_its_abilities(sleuths):
    elsewhere = open_scene(by(sleuths.members[GM]), SceneSetup("El depósito", [sleuths.keys["Greta"]]))
    hide(sleuths, "Allí", FORENSICS, scene=elsewhere, is_free=True)
    hide(sleuths, "Otra", "Law", is_free=True)
    hide(sleuths, "Donde sea", "Law", FORENSICS, scene="", is_free=True)
    use(sleuths)
    assert known(sleuths, "Greta") == [("Donde sea", 0)]


def test_the_gm_delivers_held_clues_one_tap_each(sleuths):
    first, second = hide(sleuths, "La herida", FORENSICS), hide(sleuths, "El veneno", FORENSICS)
    hide(sleuths, "El contrato", "Law")
    use(sleuths)
    use(sleuths)
    assert (questions(), known(sleuths, "Greta")) == (["everyone"], [])
    page = sleuths.read(GM)
    assert page.index("El veneno") < page.index("Other clues in this scene") < page.index("El contrato")
    assert "Say what an ability finds" in sleuths.read(GM, "panel")
    sleuths.answer(GM, "investigation", clue=first.key, body="Giras el cuerpo.")
    assert questions() == ["blind"]
    assert "Giras el cuerpo." in sleuths.read("Greta")
    sleuths.answer(GM, "investigation", clue=second.key)
    assert (questions(), known(sleuths, "Lourdes")) == ([], [("La herida", 0), ("El veneno", 0)])


def test_nothing_is_said_aloud_only_if_the_player_was_waiting(sleuths):
    hide(sleuths, "La herida", FORENSICS, is_free=True)
    hide(sleuths, "El veneno", FORENSICS)
    use(sleuths)
    posts = Post.unfiltered.count()
    sleuths.answer(GM, "investigation", choice="nothing")
    assert Post.unfiltered.count() == posts
    use(sleuths)
    assert "Write your answer" in text(sleuths.rebuffed(GM, "prompt", sleuths.prompt(GM, "investigation")))
    sleuths.answer(GM, "investigation", choice="nothing")
    assert "Greta finds nothing for now." in sleuths.read("Greta")


def test_only_a_living_characters_own_abilities_can_be_used(sleuths):
    sent = {"speaker": sleuths.keys["Greta"], "reach": "everyone", "body": "Leo el contrato."}
    refused = sleuths.rebuffed("Greta", "new_post", sleuths.scene, investigate="Law", **sent)
    assert form_on(refused, sleuths.url("new_post", sleuths.scene))["body"] == sent["body"]
    Character.objects.filter(name="Greta").update(is_dead=True)
    sleuths.rebuffed("Greta", "new_post", sleuths.scene, investigate="Teología", **sent)


def test_the_tool_is_only_for_players_with_abilities(sleuths):
    teach(sleuths, "Lourdes")
    has = {
        who: "tool-investigate" in sleuths.get(who, "scene", sleuths.scene).text for who in sleuths.members
    }
    assert has == {GM: False, "Greta": True, "Lourdes": False}


def test_without_javascript_a_button_fetches_the_abilities_and_keeps_the_words(sleuths):
    sent = {"speaker": sleuths.keys["Greta"], "reach": "everyone", "body": "Miro el cuerpo."}
    page = sleuths.send("Greta", "new_post", sleuths.scene, preview="investigate", **sent)
    assert "Use none Forensic medicine Teología" in text(page)
    assert "Miro el cuerpo." in page.text
    assert not Post.unfiltered.exists()


def test_a_character_who_has_left_gets_no_clue_and_the_gm_can_still_close(sleuths):
    clue = hide(sleuths, "La herida", FORENSICS)
    hide(sleuths, "El favor", FORENSICS, sells=0)
    hide(sleuths, "El contrato", "Law")
    use(sleuths)
    sleuths.restage("Lourdes")
    for page in sleuths.get(GM, "scene", sleuths.scene), sleuths.get(GM, "panel"):
        assert 'name="clue"' not in page.text
        assert 'name="benefit"' not in page.text
    assert "Greta has left this scene" in sleuths.read(GM)
    refused = sleuths.rebuffed(GM, "prompt", sleuths.prompt(GM, "investigation"), clue=clue.key)
    assert "Greta is no longer in this scene" in text(refused)
    sleuths.answer(GM, "investigation", choice="nothing")


def test_a_renamed_ability_still_finds_its_clues(sleuths):
    hide(sleuths, "El rosario", "teologia")
    use(sleuths, ability="Teología")
    sleuths.do(GM, "edit_investigative", query={"ability": "Teología"}, name="Religión")
    page = sleuths.read(GM)
    assert "What does Greta find with Religión?" in page
    assert "El rosario" in page
    assert "Other clues in this scene" not in page


class TestBenefits:
    def pushes(self, table):
        return [table.sheet(name).pushes for name in table.names]

    def test_the_gm_offers_one_and_a_push_buys_it(self, sleuths):
        clue = hide(sleuths, "La herida", FORENSICS, sells=1, is_free=True)
        use(sleuths)
        assert "would get more" not in sleuths.read("Greta")
        sleuths.answer(GM, "investigation", benefit=clue.key)
        assert "A Push would get more out of Forensic medicine" in sleuths.read("Greta")
        assert (self.pushes(sleuths), questions()) == ([2, 2], [])
        sleuths.answer("Greta", "benefit")
        assert (self.pushes(sleuths), known(sleuths, "Greta")) == (
            [1, 2],
            [("La herida", 0), ("La herida", 1)],
        )

    def test_an_entry_for_sale_is_never_free_and_can_be_declined(self, sleuths):
        hide(sleuths, "El favor", FORENSICS, sells=0, is_free=True, is_offered=True)
        use(sleuths)
        use(sleuths)
        sleuths.answer("Greta", "benefit", choice="waive")
        assert (self.pushes(sleuths), known(sleuths, "Greta")) == ([2, 2], [])

    def test_a_later_part_waits_for_the_first(self, sleuths):
        clue = hide(sleuths, "La herida", FORENSICS, sells=1, is_offered=True)
        use(sleuths)
        assert sleuths.asked("benefit") == set()
        sleuths.answer(GM, "investigation", clue=clue.key)
        assert sleuths.asked("benefit") == {"Greta"}

    def test_taking_a_clue_back_withdraws_the_offer_of_its_later_part(self, sleuths):
        clue = hide(sleuths, "La herida", FORENSICS, sells=1, is_free=True, is_offered=True)
        use(sleuths)
        assert sleuths.asked("benefit") == {"Greta"}
        sleuths.do(GM, "take_back_delivery", clue.unfiltered_deliveries.get().key)
        assert (sleuths.asked("benefit"), known(sleuths, "Greta")) == (set(), [])

    @pytest.mark.parametrize("paid", ["on the offer", "beforehand", "beforehand, for a held one"])
    def test_taking_back_what_was_bought_refunds_its_push_and_nothing_else_does(self, sleuths, paid):
        free = hide(sleuths, "La herida", FORENSICS, is_free=True)
        sold = hide(sleuths, "El favor", FORENSICS, sells=0, is_offered="held" not in paid)
        if paid == "on the offer":
            use(sleuths)
            sleuths.answer("Greta", "benefit")
        else:
            push = {"who": sleuths.keys["Greta"], "body": "Insisto.", "investigative": "medicina forense"}
            sleuths.do("Greta", "spend_push", sleuths.scene, **push)
        if "held" in paid:
            sleuths.answer(GM, "investigation", benefit=sold.key)
        for entry, pushes in (free, 1), (sold, 2):
            delivery = entry.unfiltered_deliveries.get().key
            assert ("is given back" in sleuths.read(GM, "take_back_delivery", delivery)) == (entry == sold)
            sleuths.do(GM, "take_back_delivery", delivery)
            assert self.pushes(sleuths) == [pushes, 2]

    def test_deleting_what_was_bought_refunds_its_push(self, sleuths):
        sold = hide(sleuths, "El favor", FORENSICS, sells=0, is_offered=True)
        use(sleuths)
        sleuths.answer("Greta", "benefit")
        assert "is given back" in sleuths.read(GM, "delete_case_entry", sold.key)
        sleuths.do(GM, "delete_case_entry", sold.key)
        assert self.pushes(sleuths) == [2, 2]

    def test_the_gm_is_told_of_a_push_even_with_nothing_to_give_for_it(self, sleuths):
        hide(sleuths, "La herida", FORENSICS)
        push = {"who": sleuths.keys["Greta"], "body": "Insisto.", "investigative": "medicina forense"}
        sleuths.do("Greta", "spend_push", sleuths.scene, **push)
        assert "A Push has been spent" in sleuths.read(GM)

    def test_nobody_pays_for_what_they_have_or_for_what_is_gone(self, sleuths):
        hide(sleuths, "El favor", FORENSICS, sells=0, is_offered=True)
        use(sleuths)
        use(sleuths, "Lourdes")
        late = sleuths.prompt("Lourdes", "benefit")
        sleuths.answer("Greta", "benefit")
        sleuths.rebuffed("Lourdes", "prompt", late, status=409)
        gone = hide(sleuths, "El otro favor", "Law", sells=0, is_offered=True)
        use(sleuths, "Lourdes", "Law")
        gone.delete()
        assert "no Push was spent" in text(
            sleuths.rebuffed("Lourdes", "prompt", sleuths.prompt("Lourdes", "benefit"))
        )
        assert self.pushes(sleuths) == [1, 2]

    def test_with_no_push_left_nothing_is_bought(self, sleuths):
        hide(sleuths, "El favor", FORENSICS, sells=0, is_offered=True)
        for _ in range(2):
            sleuths.do("Greta", "spend_push", sleuths.scene, who=sleuths.keys["Greta"], body="Insisto.")
        use(sleuths)
        sleuths.rebuffed("Greta", "prompt", sleuths.prompt("Greta", "benefit"))

    def test_a_push_spent_beforehand_buys_one_benefit_at_no_further_cost(self, sleuths):
        first, second = (hide(sleuths, title, FORENSICS, sells=0) for title in ("El favor", "El otro"))
        push = {"who": sleuths.keys["Greta"], "body": "Insisto.", "investigative": "medicina forense"}
        sleuths.do("Greta", "spend_push", sleuths.scene, **push)
        assert questions() == ["blind"]
        sleuths.answer(GM, "investigation", benefit=first.key)
        sleuths.answer(GM, "investigation", benefit=second.key)
        assert (self.pushes(sleuths), known(sleuths, "Greta")) == ([1, 2], [("El favor", 0)])
        assert sleuths.asked("benefit") == {"Greta"}


class TestCoreClues:
    def test_the_first_delivery_offers_an_interval_and_playing_it_settles_that(self, sleuths):
        sleuths.deal("Lourdes", "Temblor")
        clue = hide(sleuths, "La herida", FORENSICS, is_free=True, is_core=True)
        assert "1 core clue to find" in sleuths.read(GM, "panel")
        use(sleuths, reach="gm")
        give(sleuths.members[GM], clue, sleuths.scene)
        assert questions("interval") == ["blind"]
        assert "core clue to find" not in sleuths.read(GM, "panel")
        assert "Start a new interval?" in sleuths.read(GM)
        assert "act for them" not in sleuths.read(GM)
        preview = sleuths.get(GM, "move_on", "interval").context["preview"]
        sleuths.do(GM, "move_on", "interval", who=list(sleuths.keys.values()), previewed=preview.key)
        assert questions("interval") == []

    def test_no_interval_is_offered_while_nobody_holds_a_card(self, sleuths):
        give(sleuths.members[GM], hide(sleuths, "La herida", is_core=True), sleuths.scene)
        assert questions("interval") == []

    def test_one_given_by_hand_in_a_closed_scene_leaves_it_closed(self, sleuths):
        sleuths.deal("Lourdes", "Temblor")
        Scene.objects.update(closed=True)
        give(sleuths.members[GM], hide(sleuths, "La herida", is_core=True), sleuths.scene)
        assert Scene.objects.get(key=sleuths.scene).closed
        assert "Start a new interval" in sleuths.read(GM, "panel")
        sleuths.answer(GM, "interval")
        assert questions("interval") == []

    def test_the_gm_sees_what_is_unfound_and_what_nobody_could_find(self, sleuths):
        hide(sleuths, "El casquillo", "Balística", FORENSICS, scene="", is_core=True)
        hide(sleuths, "El contrato", "Law")
        give(sleuths.members[GM], hide(sleuths, "La herida", is_core=True), sleuths.scene)
        page = sleuths.read(GM, "case_unfound")
        assert "El casquillo In any scene Ballistics (nobody has it) Forensic medicine Other clues" in page
        assert "La herida" not in page
        here = sleuths.read(GM, "case_unfound", scene=sleuths.scene)
        assert ("El contrato" in here, "El casquillo" in here) == (True, False)
