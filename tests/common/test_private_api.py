"""Every private or undocumented part of Django that the source relies on, where, and why.

Each entry is a test of what we rely on, so an upgrade of Django that changes it fails here, beside the reason.
A name that starts with an underscore and is neither listed nor among the `DOCUMENTED` fails too.
"""

import ast
import inspect
import io
import logging
import re
import sqlite3
import zipfile
from datetime import UTC, datetime
from functools import cache
from importlib import import_module

import pytest
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.staticfiles.finders import BaseFinder, get_finders
from django.contrib.staticfiles.management.commands import runserver
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from django.core.files import locks
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.core.mail.message import sanitize_address
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.postgresql import base as postgresql
from django.db.backends.sqlite3 import base as sqlite
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.forms.models import model_to_dict
from django.http import HttpResponse, QueryDict, parse_cookie
from django.template import defaultfilters
from django.test import RequestFactory
from django.utils import autoreload, dateformat
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import parse_header_parameters, parse_http_date_safe, url_has_allowed_host_and_scheme
from django.utils.log import log_response
from django.utils.text import Truncator, capfirst, get_text_list

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.decks.models import Foe
from tests.factories import UserFactory
from tests.sources import sources

pytestmark = pytest.mark.django_db

DOCUMENTED = {"_meta", "_state", "_default_manager", "_base_manager"}
DOCUMENTED |= {"_asdict", "_fields", "_make", "_replace", "_exit"}  # By Python.
DOCUMENTED_META = {"get_field", "get_fields", "db_table", "managed", "proxy", "app_label", "label"}

LISTED = set()


def used_in(module, names=""):
    """`names` are the private ones, as `private_names` finds them. An undocumented name may look public."""
    import_module(module)
    LISTED.update((module, name) for name in names.split())
    return lambda test: test


def parameters(function):
    return list(inspect.signature(function).parameters)


def calls(function, name):
    return name in inspect.unwrap(function).__code__.co_names


@used_in("rolnegro.common.prepared")
def test_a_query_set_makes_its_rows_from_the_sql_that_its_compiler_gives():
    """No public API runs ready SQL and gives joined models, annotations and `values()`."""
    Campaign.objects.create(title="Niebla", days_off=[6])
    query_set = Campaign.objects.filter(title="Otra").values_list("days_off", flat=True)
    compiler = query_set.query.get_compiler("default")
    sql, params = compiler.as_sql()
    assert list(params) == ["Otra"]
    converters = compiler.get_converters([one[0] for one in compiler.select[: compiler.col_count]])
    assert list(converters) == [0]

    compiler.as_sql = lambda: (sql, [connection.ops.adapt_unknown_value("Niebla")])
    query_set.query.get_compiler = lambda *_args, **_kwargs: compiler
    assert list(query_set) == [[6]]


@used_in("rolnegro.common.prepared", "_prefetch_related_lookups _known_related_objects")
def test_a_query_set_says_whether_it_prefetches_or_came_from_a_related_manager():
    """Either would keep the first call's rows, so it cannot be prepared."""
    plain = Membership.objects.all()
    assert not plain._prefetch_related_lookups
    assert not plain._known_related_objects
    assert plain.prefetch_related("campaign")._prefetch_related_lookups
    assert Campaign(pk=1).foes.all()._known_related_objects


@used_in("rolnegro.systems.gumshoe.spreadsheets.bulk", "_meta.fields _meta.model_name")
@used_in("rolnegro.hosting.backups.databases", "_meta.local_concrete_fields")
@used_in("rolnegro.hosting.backups.uploads")
@used_in("rolnegro.hosting.migrating")
@used_in("rolnegro.scenes.queries", "_meta.concrete_fields")
def test_a_models_fields_name_the_columns_of_its_table():
    """For SQL that the ORM cannot write. `get_fields` also gives relations that have no column."""
    with connection.cursor() as cursor:
        columns = {one.name for one in connection.introspection.get_table_description(cursor, "decks_foe")}
        assert "decks_foe" in connection.introspection.table_names(cursor)
    for fields in (Foe._meta.fields, Foe._meta.concrete_fields, Foe._meta.local_concrete_fields):
        assert {field.column for field in fields} == columns
    assert (Foe._meta.model_name, Foe._meta.get_field("campaign").attname) == ("foe", "campaign_id")


@used_in("rolnegro.hosting.migrating")
@used_in("rolnegro.hosting.schema")
@used_in("rolnegro.hosting.demo_data")
def test_the_executor_plans_migrations_and_applies_each_through_one_method():
    """`migrate` can neither put a migration and its record in one transaction, nor give its plan as data."""
    assert parameters(MigrationExecutor.apply_migration) == [
        "self",
        "state",
        "migration",
        "fake",
        "fake_initial",
    ]
    assert calls(MigrationExecutor._migrate_all_forwards, "apply_migration")
    assert parameters(MigrationExecutor.migrate)[:3] == ["self", "targets", "plan"]
    executor, first = MigrationExecutor(connection), ("campaigns", "0001_initial")
    loader = executor.loader
    assert executor.migration_plan(loader.graph.leaf_nodes()) == []
    assert first in loader.applied_migrations.keys() & MigrationLoader(None).disk_migrations.keys()
    assert loader.project_state([first]).clone().apps.get_model("campaigns", "Campaign")
    assert parameters(loader.disk_migrations[first].mutate_state)[0] == "project_state"
    assert parameters(executor.recorder.record_applied) == ["app", "name"]
    assert parameters(connection.constraint_checks_disabled) == []


@used_in("rolnegro.hosting.backups.databases")
def test_a_database_can_be_opened_outside_the_settings_emptied_and_renumbered():
    """A backup is copied row by row between two kinds of database, which `loaddata` does in far more memory."""
    chosen = connections.configure_settings({"default": {"ENGINE": "django.db.backends.sqlite3"}})["default"]
    assert sqlite.DatabaseWrapper(chosen, "aside").settings_dict["AUTOCOMMIT"]
    assert connection.ops.quote_name("decks_foe") in connection.ops.sql_flush(no_style(), ["decks_foe"])[0]
    resets = connection.ops.sequence_reset_sql(no_style(), [Foe])
    assert bool(resets) == (connection.vendor == "postgresql")


@used_in("rolnegro.common.outages.sqlite.base")
def test_sqlites_cursors_come_from_one_method_and_are_of_one_class():
    """Ours must close when they fail. Django documents subclassing an engine, but not its methods."""
    assert issubclass(sqlite.SQLiteCursorWrapper, sqlite3.Cursor)
    assert parameters(sqlite.SQLiteCursorWrapper.execute) == ["self", "query", "params"]
    assert sqlite.DatabaseWrapper.create_cursor.__code__.co_names == (
        "connection",
        "cursor",
        "SQLiteCursorWrapper",
    )
    assert calls(sqlite.DatabaseWrapper._cursor, "create_cursor")


@used_in("rolnegro.scenes.posts.attachments")
def test_a_relation_says_whether_an_instance_has_its_row_in_hand():
    """A Combat Log gives its posts their entries, which are then not read again."""
    relation = Membership._meta.get_field("application")
    seat = Membership()
    assert not relation.is_cached(seat)
    seat.application = relation.related_model()
    assert relation.is_cached(seat)


@used_in("rolnegro.common.outages.postgresql.base")
def test_postgresqls_engine_sets_up_and_checks_a_connection_through_the_methods_that_we_override():
    """The set-up limits the wait for locks, the check saves a round trip on each request, and the rest keep plans."""
    assert calls(postgresql.DatabaseWrapper.connect, "get_connection_params")
    assert calls(postgresql.DatabaseWrapper._cursor, "create_cursor")
    assert parameters(postgresql.DatabaseWrapper.ops_class.last_executed_query)[1:] == [
        "cursor",
        "sql",
        "params",
    ]
    assert parameters(postgresql.DatabaseWrapper.ops_class.compose_sql)[1:] == ["sql", "params"]
    assert calls(postgresql.DatabaseWrapper.connect, "init_connection_state")
    assert calls(BaseDatabaseWrapper.close_if_health_check_failed, "is_usable")
    with pytest.raises(DatabaseError), connection.wrap_database_errors:
        raise connection.Database.OperationalError
    assert connection.errors_occurred
    connection.errors_occurred = False


@used_in("rolnegro.common.outages.lock_timeouts")
@used_in("rolnegro.common.outages.batches")
@used_in("rolnegro.transfer.archive.snapshot")
@used_in("rolnegro.hosting.health")
def test_a_connection_gives_its_drivers_own_and_says_whether_it_is_in_a_transaction():
    """Time limits are set on the driver's, and nothing may rest or reconnect inside a transaction."""
    connection.ensure_connection()
    assert connection.connection.execute("SELECT 1").fetchone() == (1,)
    assert connection.is_usable()
    with transaction.atomic():
        assert connection.in_atomic_block
    assert not connections.create_connection("default").in_atomic_block


@used_in("rolnegro.hosting.long_forms", "_load_post_and_files _post _files _mutable")
def test_a_request_reads_its_form_through_one_method():
    """Django's own decoding takes 600 MB for the longest form, and cannot be replaced by a setting."""

    class Request(WSGIRequest):
        def _load_post_and_files(self):
            self._post, self._files = "post", "files"

    assert Request(RequestFactory().post("/").environ).POST == "post"
    assert Request(RequestFactory().post("/").environ).FILES == "files"
    assert calls(WSGIHandler.__call__, "request_class")
    assert calls(WSGIHandler.__call__, "get_response")
    fields = QueryDict(mutable=True)
    fields._mutable = False
    with pytest.raises(AttributeError, match="immutable"):
        fields["a"] = "b"


@used_in("rolnegro.errors.outages", "_has_been_logged")
def test_a_response_can_be_marked_as_logged(caplog):
    """An outage is logged once, and not for each request that meets it."""
    marked, logger = HttpResponse(status=503), logging.getLogger("tests")
    marked._has_been_logged = True
    log_response("marked", response=marked, logger=logger)
    log_response("plain", response=HttpResponse(status=503), logger=logger)
    assert caplog.messages == ["plain"]


@used_in("rolnegro.common.outages.sessions")
def test_sessions_and_messages_are_saved_by_process_response():
    """Saving a notice must not fail a page when the database is busy."""
    assert calls(SessionMiddleware.process_response, "save")
    assert calls(MessageMiddleware.process_response, "update")


@used_in("rolnegro.erasure.actions")
@used_in("rolnegro.notifications.push.devices")
@used_in("rolnegro.hosting.network.gateway")
def test_a_session_names_its_account_and_that_accounts_password(client):
    """These read a session with no request to authenticate."""
    client.force_login(user := UserFactory())
    assert client.session[SESSION_KEY] == str(user.pk)
    assert client.session[HASH_SESSION_KEY] == user.get_session_auth_hash()
    assert parse_cookie("a=1; b=2") == {"a": "1", "b": "2"}


@used_in("rolnegro.hosting.static_files")
def test_static_files_come_from_finders_and_are_rewritten_by_patterns(tmp_path):
    """One finder joins the style sheets, and one pattern gives modules' imports their hashed names."""
    assert parameters(BaseFinder.find)[:3] == ["self", "path", "find_all"]
    assert "css/site.css" in {path for finder in get_finders() for path, _storage in finder.list([])}

    class Storage(ManifestStaticFilesStorage):
        patterns = (("*.js", (("(?P<matched>(?P<url>a))", "%(url)s"),)),)

    assert Storage(tmp_path)._patterns == {
        "*.js": [(re.compile("(?P<matched>(?P<url>a))", re.IGNORECASE), "%(url)s")]
    }


@used_in("rolnegro.hosting.management.commands.runserver")
def test_the_development_server_says_when_it_has_reloaded_and_when_it_listens():
    """It migrates before the first start alone, and prints the first-run link once it has its port."""
    assert calls(autoreload.restart_with_reloader, "DJANGO_AUTORELOAD_ENV")
    assert calls(runserver.Command.handle, "run")
    assert calls(runserver.Command.inner_run, "on_bind")
    assert parameters(runserver.Command.on_bind) == ["self", "server_port"]


@used_in("rolnegro.common.jinja")
def test_djangos_filters_can_be_called_as_functions_and_escape_by_default():
    assert defaultfilters.linebreaks_filter("<a>\nb") == "<p>&lt;a&gt;<br>b</p>"
    assert defaultfilters.linebreaksbr("<a>\nb") == "&lt;a&gt;<br>b"


def test_the_small_helpers_that_django_leaves_undocumented(tmp_path):
    """They are used all over the source, and copies of our own would be longer and less tried."""
    assert url_has_allowed_host_and_scheme("/a", None)
    assert not url_has_allowed_host_and_scheme("//example.org/a", None)
    assert salted_hmac("a", "b", secret="c").hexdigest() == "0ccc8faa7d8df99a07b18657f122b06b8e0b89da"
    assert (constant_time_compare("a", "a"), constant_time_compare("a", "b")) == (True, False)
    assert parse_header_parameters('a/b; c="d"') == ("a/b", {"c": "d"})
    assert [parse_http_date_safe(one) for one in ("Thu, 01 Jan 1970 00:01:00 GMT", "soon")] == [60, None]
    assert sanitize_address("a@ñu.example", "utf-8") == "a@xn--u-qga.example"
    assert Truncator("<b>abcdef</b>").chars(4, html=True) == "<b>abc…</b>"
    assert (capfirst("éA"), get_text_list(["a", "b", "c"], "y")) == ("ÉA", "a, b y c")
    assert dateformat.format(datetime(2026, 1, 5, tzinfo=UTC), "D j M") == "Mon 5 Jan"
    assert model_to_dict(Campaign(title="Niebla"))["title"] == "Niebla"
    with (tmp_path / "lock").open("w") as first, (tmp_path / "lock").open("w") as second:
        assert [locks.lock(one, locks.LOCK_EX | locks.LOCK_NB) for one in (first, second)] == [True, False]


@used_in("rolnegro.common.zip_directories", "_EndRecData _ECD_SIZE")
def test_zipfile_gives_the_size_of_a_directory_without_reading_it():
    """This one is Python's. A reader of our own could be made to find another directory than `zipfile` opens."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("abc", "")
    assert zipfile._EndRecData(file)[zipfile._ECD_SIZE] == 46 + len("abc")


def is_private(name):
    return name.startswith("_") and not name.startswith("__") and name not in DOCUMENTED | {"_"}


@cache
def names_of(library_class):
    if queryset := vars(library_class).get("_queryset_class"):  # A manager that Django builds has no source.
        return names_of(queryset)
    return set(re.findall(r"(?:self\.|def |^    )(_\w+)", inspect.getsource(library_class), re.MULTILINE))


def inherited(module, tree):
    """The private names that the module's classes get from Django's."""
    classes = [
        getattr(import_module(module), one.name)
        for one in tree.body
        if isinstance(one, ast.ClassDef) and one.bases
    ]
    bases = {base for one in classes for base in one.__mro__ if base.__module__.startswith("django.")}
    return {name for base in bases for name in names_of(base)}


def private_names(source, from_django=frozenset()):
    """Those that the source imports, inherits, or reaches for in an object that is not its own."""
    nodes = list(ast.walk(ast.parse(source)))
    defined = {one.name for one in nodes if isinstance(one, ast.FunctionDef)}
    assigned = {one.id for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}
    found = (defined | assigned) & from_django
    for node in nodes:
        match node:
            case ast.Attribute(ast.Attribute(attr="_meta"), name) if name not in DOCUMENTED_META:
                yield f"_meta.{name}"
            case ast.Attribute(ast.Attribute(attr="_state"), "fields_cache"):
                yield "_state.fields_cache"
            case ast.Attribute(ast.Name("self" | "cls"), name):
                found |= {name} & from_django
            case ast.Attribute(attr=name) if name not in defined | assigned:
                found.add(name)
            case ast.Call(ast.Name("getattr" | "setattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                found.add(name)
            case ast.ImportFrom(module=path, names=names) if path != "__future__":
                found.update((path or "").split("."), (one.name for one in names))
    yield from filter(is_private, found)


def test_every_private_name_in_the_source_is_listed_here():
    found = set()
    for module, source in sources():
        found |= {(module, name) for name in private_names(source, inherited(module, ast.parse(source)))}
    assert found == LISTED


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("rows._result_cache", {"_result_cache"}),
        ("getattr(rows, '_db')", {"_db"}),
        ("from django.db.models.base import _has_contribute_to_class", {"_has_contribute_to_class"}),
        ("Post._meta.pk, Post._meta.db_table", {"_meta.pk"}),
        ("self._inherited, self._ours", {"_inherited"}),
        ("def _inherited(self): ...", {"_inherited"}),
        ("def _ours(self): other._ours()", set()),
    ],
)
def test_a_private_name_is_found_however_it_is_reached(source, names):
    assert set(private_names(source, {"_inherited"})) == names
