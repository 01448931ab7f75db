import pytest

from tests.browser.people import DESK, PHONE
from tests.decks.table import url
from tests.systems.gumshoe.spreadsheets.test_editing_an_export import CUT, cut
from tests.systems.gumshoe.spreadsheets.test_importing import send

pytestmark = pytest.mark.browser

EDITED = (
    "title,kind,severity,text,modifier\nCut,Herida,Leve,Así duele más.,\nCaída,Herida,Leve,Aún cojeas.,-1"
)


@pytest.mark.parametrize("screen", [PHONE, DESK], ids=["phone", "desk"])
def test_a_gm_chooses_the_encoding_sees_what_is_lost_and_imports(person, gm, client, screen):
    send(gm, CUT)
    director = person(client, language="es", screen=screen)
    director.visit(url(gm, "spreadsheets"))
    file = {"name": "cartas.csv", "mimeType": "text/csv", "buffer": EDITED.encode("mac_roman")}
    director.page.locator("[name=file]").set_input_files(file)
    director.press("See the preview")
    director.page.get_by_label("Codificación").select_option(label="Mac Roman")
    director.press("Read it again")
    director.sees("Pierde")
    director.press("Import all of it")
    assert (cut(gm).text, len(cut(gm).rules)) == ("Así duele más.", 2)
