"""Every format of a post can be read on a phone, and corrected without JavaScript."""

import pytest
from playwright.sync_api import expect

from rolnegro.common.forms.stories import RICH
from rolnegro.scenes.models import Post
from tests.browser.people import PHONE
from tests.play.table import Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

ROWS = [
    ("th", ["<br>", "Daño", "Alcance", "Cargador", "Disponibilidad", "Notas"]),
    ("td", ["Revólver", "2", "15 m", "<s>6</s>4", "Corriente", "Se encasquilla si sale un uno en el dado de sombra."]),
]  # fmt: skip
TABLE = "".join(f"<tr>{''.join(f'<{tag}><p>{one}</p></{tag}>' for one in row)}</tr>" for tag, row in ROWS)
RULES = (
    "<h4>Antes de nada</h4><p>Uno   dos<br></p><p><br></p><p>שלום, Greta.</p><h3>Armas</h3>"
    f'<table><tbody>{TABLE}</tbody></table><ol start="9"><li><p><u>Apunta</u></p>'
    "<ul><li><p>Con calma</p></li></ul></li>"
    "<li><p><b>Dispara</b></p></li></ol><hr><blockquote><cite>Greta</cite><p>Voy.</p></blockquote>"
    "<ul><li><p>مرحبا</p></li></ul><details><summary>Final</summary><p>Llueve.</p></details>"
)


@pytest.fixture
def table():
    table = Table()
    table.post("Greta", RICH + RULES)
    return table


def test_a_wide_table_scrolls_inside_itself_and_lines_show_as_written(person, table):
    lourdes = person(table.client("Lourdes"), screen=PHONE, scheme="dark")
    lourdes.visit(table.url("scene", table.scene))
    words = lourdes.page.locator(".post .prose").last
    words.locator("table").press("ArrowRight")
    expect(words.locator("table")).not_to_have_js_property("scrollLeft", 0)
    spaced, blank, hebrew = (words.locator("> p").nth(number) for number in range(3))
    assert spaced.inner_text().startswith("Uno   dos")
    assert spaced.bounding_box()["height"] == pytest.approx(2 * blank.bounding_box()["height"], abs=1)
    expect(hebrew).to_have_css("direction", "rtl")


def test_a_post_is_corrected_without_scripts_and_without_seeing_markup(browser, live_server, table):
    with browser.new_context(base_url=live_server.url, java_script_enabled=False, viewport=PHONE) as context:
        cookies = table.client("Greta").cookies.items()
        context.add_cookies(
            [{"name": name, "value": one.value, "url": live_server.url} for name, one in cookies]
        )
        page = context.new_page()
        page.goto(table.url("edit_post", Post.unfiltered.latest("pk").key))
        assert not any("<" in box.input_value() for box in page.locator("textarea:visible").all())
        box = page.get_by_label("Text", exact=True)
        box.fill(box.input_value().replace("15 m", "20 m").replace("Dispara", "Corre"))
        page.locator("main .button--primary").click()
        expect(page.locator(".post table")).to_contain_text("20 m")
    assert Post.unfiltered.latest("pk").body == RULES.replace("15 m", "20 m").replace("Dispara", "Corre")
