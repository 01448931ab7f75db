from django.utils.safestring import SafeString

from rolnegro.accounts.models import User
from rolnegro.common.templating import fragment, template_filter
from rolnegro.images import quotas


@template_filter
def quotas_of(user: User) -> SafeString:
    return fragment(
        "images/quotas.html", campaigns=quotas.campaigns(user.pk), megabytes=quotas.megabytes(user.pk)
    )
