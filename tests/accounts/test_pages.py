import pytest
from django.urls import reverse

from rolnegro.accounts import actions
from rolnegro.accounts.models import User
from tests.accounts.people import NEW_PASSWORD, PASSWORD
from tests.browser.people import PHONE


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_on_a_phone_from_the_first_run_to_a_recovered_password(person):
    User.objects.create_user("greta_de_la_estación_del_norte_y_alrededores", password=PASSWORD)
    phone = person(language="es", screen=PHONE)

    phone.visit(reverse("account_login"))
    phone.visit(reverse("account_signup"))
    phone.visit(reverse("first_run", args=[actions.open_first_run()]))
    phone.fill(username="amparo", password1=PASSWORD, password2=PASSWORD)
    phone.press("Crear la cuenta de administración")

    phone.visit(reverse("accounts"))
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Crear enlace de recuperación").click()
    phone.check()
    phone.visit(phone.page.get_by_label("Cópialo ahora").input_value())
    phone.fill(password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    phone.press("Guardar la contraseña")

    phone.visit(reverse("account_change_password"))
    phone.visit(reverse("profile"))
    phone.press("Descartar este aviso")
    phone.page.get_by_label("Idioma").select_option("English")
    phone.press("Guardar las preferencias")
    assert phone.page.locator("h1").text_content() == "Your profile"
