import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse

from rolnegro.accounts import actions
from rolnegro.accounts.models import User
from tests.accounts.people import NEW_PASSWORD, PASSWORD


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_on_a_phone_from_the_first_run_to_a_recovered_password(browser, live_server):
    User.objects.create_user("greta_de_la_estación_del_norte_y_alrededores", password=PASSWORD)
    errors = []
    with browser.new_context(
        base_url=live_server.url, locale="es-ES", viewport={"width": 360, "height": 740}
    ) as phone:
        page = phone.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))

        def check():
            results = Axe().run(page)
            assert not results.violations_count, results.generate_report()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url

        def visit(url):
            page.goto(url)
            check()

        def press(name):
            with page.expect_navigation():
                page.get_by_role("button", name=name).click()
            check()

        visit(reverse("account_login"))
        visit(reverse("account_signup"))
        visit(reverse("first_run", args=[actions.open_first_run()]))
        page.get_by_label("Usuario").fill("amparo")
        page.fill("[name=password1]", PASSWORD)
        page.fill("[name=password2]", PASSWORD)
        press("Crear el administrador")

        visit(reverse("accounts"))
        press("Crear enlace de recuperación")
        visit(page.get_by_label("Cópialo ahora").input_value())
        page.fill("[name=password1]", NEW_PASSWORD)
        page.fill("[name=password2]", NEW_PASSWORD)
        press("Guardar la contraseña")

        visit(reverse("account_change_password"))
        visit(reverse("profile"))
        press("Descartar este aviso")
        page.get_by_label("Idioma").select_option("English")
        press("Guardar las preferencias")
        assert page.locator("h1").text_content() == "Your profile"
    assert errors == []
