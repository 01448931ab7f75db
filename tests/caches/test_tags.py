from django.template import Context, Template
from django.utils import translation


def test_fixed_words_follow_the_language_and_variable_ones_their_value():
    page = Template(
        '{% load i18n %}{% translate "Reason" %} {% translate word %} {% translate "Reason" as kept %}{{ kept }}'
    )
    assert page.render(Context({"word": "Help"})) == "Reason Help Reason"
    with translation.override("es"):
        assert page.render(Context({"word": "Credits"})) == "Motivo Créditos Motivo"


def test_an_address_follows_its_arguments():
    page = Template("{% url 'campaign' key %} {% url 'campaign' campaign=key %}")
    assert [page.render(Context({"key": key})) for key in "ab"] == ["/c/a/ /c/a/", "/c/b/ /c/b/"]
