"""The refusal of a form that is too large to read."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.utils.translation import gettext as _

from rolnegro.common.upload_limits import MEGABYTE


def limit_passed(error: Exception) -> str | None:
    """Why Django would not read a form."""
    match error:
        case RequestDataTooBig():
            megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE
            return _("The limit for the text of a form is %(limit)d MB.") % {"limit": megabytes}
        case TooManyFilesSent():
            message = _("The limit is %(limit)d files at once.")
            return message % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
        case TooManyFieldsSent():
            message = _("The limit for a form is %(limit)d fields and ticked boxes.")
            return message % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS}
    return None
