from django import template

from rolnegro.systems.gumshoe.investigation.names import shown

register = template.Library()
register.filter("investigative_name", shown)
