"""What lets a phone install the site. Browsers fetch both files with no cookie, or with an expired one."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

INK = "#14120f"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))


@login_not_required
@require_safe
@cache_control(max_age=60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    home = reverse("home")
    icons = [
        {"src": static(f"app/{name}.png"), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for name, side, purpose in ICONS
    ]
    app = {
        "name": "Rol Negro",
        "short_name": "Rol Negro",
        "id": home,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": INK,
        "background_color": INK,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@login_not_required
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """The service worker. It is no static file: its reach is the folder that serves it, and its address is fixed."""
    return HttpResponse(render_to_string("installing/worker.js"), content_type="text/javascript")
