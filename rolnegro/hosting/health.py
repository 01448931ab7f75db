"""The page that a supervisor or a load balancer asks for."""

import logging

from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rolnegro.accounts.models import User
from rolnegro.common.outages.causes import outage_behind
from rolnegro.errors.outages import already_logged

logger = logging.getLogger(__name__)


@login_not_required
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Healthy means that a table can be read: SQLite answers `SELECT 1` even when its file has gone."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        connection.close()  # One that is kept open goes on reading a file that has gone.
    try:
        User.objects.exists()
    except Error as error:
        if not outage_behind(error):
            logger.exception("The health check could not read the database")
        return already_logged(HttpResponse("database unavailable\n", content_type="text/plain", status=503))
    return HttpResponse("ok\n", content_type="text/plain")
