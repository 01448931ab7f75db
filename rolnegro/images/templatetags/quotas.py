from django import template

from rolnegro.accounts.models import User
from rolnegro.images import quotas

register = template.Library()


@register.inclusion_tag("images/quotas.html")
def quotas_of(user: User) -> dict[str, quotas.Quota]:
    return {"campaigns": quotas.campaigns(user.pk), "megabytes": quotas.megabytes(user.pk)}
