"""The page that a supervisor or a load balancer asks for."""

import logging

from django.contrib.auth.decorators import login_not_required
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rolnegro.accounts.models import User

logger = logging.getLogger(__name__)


@login_not_required
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Healthy means that a table can be read: SQLite answers `SELECT 1` even when its file has gone."""
    try:
        User.objects.exists()
    except Error:
        logger.exception("The health check could not read the database")
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
