import gc
import os
import shutil
import uuid
from importlib import import_module
from urllib.parse import urlsplit

import django.conf
import hypothesis
import psycopg
import pytest
from django.core.cache import cache
from django.utils import translation
from playwright.sync_api import expect, sync_playwright

from rolnegro.campaigns.dice import scripted
from tests import waiting
from tests.browser import engines
from tests.browser.people import Person
from tests.browser.tabs import Tab

pytest_plugins = [
    "tests.editions",
    "tests.page_contexts",
    "tests.play.fixtures",
    "tests.systems.sombra.fixtures",
]

# Playwright keeps an event loop in the tests' thread, which Django would take for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("seeded")
expect.set_options(timeout=waiting.SECONDS * 1000)

DATABASE_FIXTURES = {"db", "transactional_db", "live_server", "django_db_setup"}
# The headless shell is the same engine without the rest of a browser, and takes half the time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# A page lives for a second here, too short for optimising its scripts to pay.
FRUGAL = [
    "--js-flags=--max-optimized-bytecode-size=0,--no-maglev,--single-threaded-gc,--min-semi-space-size=32",
    "--disable-gpu",
]
# Each worker that is given one of their tests builds what they all share, which takes seconds.
KEPT_TOGETHER = {"access", "backups", "demo", "races"}
# These files draw the same pages hundreds of times, with queries that other tests make too.
SWEEPS = {
    "test_casts",
    "test_flat_pages",
    "test_gunfight_secrets",
    "test_hidden_activity",
    "test_one_visit",
    "test_outsiders",
    "test_random_dice",
    "test_random_games",
    "test_toy_system",
    "test_twin_games",
    "test_viewing_as",
    "test_visible_activity",
    "test_wording",
    "test_xhtml",
}
NEEDS = {
    "browser": (
        lambda: next(filter(None, map(shutil.which, CHROMIUMS)), None),
        "Needs Chromium on PATH. On Debian: apt install chromium-headless-shell",
    ),
    "firefox": (
        lambda: shutil.which("firefox-esr") or shutil.which("firefox"),
        "Needs Firefox on PATH. On Debian: apt install firefox-esr",
    ),
    "webkit": (
        lambda: shutil.which("Xvfb") and shutil.which("WebKitWebDriver"),
        "Needs WebKitWebDriver and Xvfb on PATH. On Debian: apt install webkit2gtk-driver xvfb",
    ),
    "postgres": (
        lambda: os.environ.get("ROLNEGRO_TEST_POSTGRES"),
        (
            "Needs PostgreSQL (on Debian: apt install postgresql) and, for a user who may create databases, "
            "ROLNEGRO_TEST_POSTGRES=postgres://user:password@127.0.0.1:5432/postgres"
        ),
    ),
}


def need(marker):
    """What the marker's tests need. Without it they are skipped, but never in CI."""
    find, advice = NEEDS[marker]
    if found := find():
        return found
    if os.environ.get("CI", "").lower() in {"1", "true"}:
        pytest.fail(advice, pytrace=False)
    pytest.skip(advice)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests that are worth running again on another database, and those that share a worker."""
    for item in items:
        folder = item.path.parent.name
        item.add_marker(pytest.mark.xdist_group(folder if folder in KEPT_TOGETHER else item.path.stem))
        if item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames):
            item.add_marker("database")
        if item.path.stem in SWEEPS:
            item.add_marker("sweep")


def pytest_collection_finish():
    # A view that was first imported under some test's mock would keep that mock for the rest of the run.
    import_module(django.conf.settings.ROOT_URLCONF)
    # Walking the collected tests and modules again and again takes the collector a fifth of the run.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    for marker in NEEDS:
        if item.get_closest_marker(marker):
            need(marker)


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active in the thread, where the next test would inherit it."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _fresh_rate_limits(request):
    """The cache's table has no model, so the flush after a test that commits would leave its counts."""
    marker = request.node.get_closest_marker("django_db")
    commits = marker and marker.kwargs.get("transaction")
    if commits or {"live_server", "transactional_db"} & set(request.fixturenames):
        request.getfixturevalue("transactional_db")
        with waiting.until_requests_end():
            yield
        cache.clear()
    else:
        yield


@pytest.fixture(scope="session")
def browser():
    executable = need("browser")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=FRUGAL)
        yield chromium
        chromium.close()


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("chromium", marks=pytest.mark.browser),
        pytest.param("firefox", marks=pytest.mark.firefox),
        pytest.param("webkit", marks=pytest.mark.webkit),
    ],
)
def engine(request, tmp_path_factory):
    if request.param == "chromium":
        running = engines.chromium(request.getfixturevalue("browser"))
    else:
        start = {"firefox": engines.firefox, "webkit": engines.webkit}[request.param]
        running = start(need(request.param), tmp_path_factory.mktemp(request.param))
    with running as started:
        yield started


@pytest.fixture
def tab(engine, live_server):
    opened = Tab(engine, live_server.url)
    yield opened
    assert opened.leave() == []


@pytest.fixture
def postgres_url():
    """The DATABASE_URL of an empty PostgreSQL database, dropped after the test."""
    server = need("postgres")
    name = f"rolnegro_test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def person(browser, live_server):
    """Opens one more browser. With a signed-in `client`, it starts signed in."""
    people = []

    def arrive(client=None, **traits):
        people.append(Person(browser, live_server.url, **traits))
        if client:
            people[-1].sign_in_as(client, live_server.url)
        return people[-1]

    yield arrive
    for one in people:
        one.context.close()
    assert [error for one in people for error in one.errors] == []


@pytest.fixture
def load_dice(monkeypatch):
    """The live server runs in this process, so its dice can be scripted."""

    def load(*faces):
        script = scripted(*faces)
        monkeypatch.setattr("rolnegro.campaigns.dice.randbelow", lambda sides: script(sides) - 1)

    return load
