"""Django's settings. Operators change them through the variables listed in docs/reference/configuration.md."""

from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF

from rolnegro.hosting import backup_folder, bucket, environment, secret_key
from rolnegro.notifications import destinations

# Lets classes such as ModelForm[User] be subscripted at run time.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR / "_bundled" if (PACKAGE_DIR / "_bundled").is_dir() else PACKAGE_DIR.parent

DEBUG = environment.mode() is environment.Mode.DEVELOPMENT
DEMO = environment.mode() is environment.Mode.DEMO
DATA_DIR = environment.data_folder()
READING = environment.mode() is environment.Mode.READING
SECRET_KEY = secret_key.new() if READING else secret_key.read_or_create(DATA_DIR)
if not (READING or DEMO):
    SECRET_KEY = secret_key.given() or SECRET_KEY

# Our apps go from the top layer down, as import-linter lists them in pyproject.toml. The order matters: Django calls
# `ready()` in it, so rule systems and whatever else has no `order` of its own are registered, and shown, in it too.
# Where two apps have the same address or command, the earlier one wins. Their style sheets cascade in reverse.
INSTALLED_APPS = [
    "rolnegro.hosting",  # First, so that its runserver replaces Django's.
    "rolnegro.demo",
    "rolnegro.errors",
    "rolnegro.erasure",
    "rolnegro.transfer.archive",
    "rolnegro.transfer.book",
    "rolnegro.transfer.threads",
    "rolnegro.systems.gumshoe.fights",
    "rolnegro.systems.gumshoe.investigation",
    "rolnegro.systems.gumshoe.improving",
    "rolnegro.systems.gumshoe.moving_on",
    "rolnegro.systems.gumshoe.ability_tests",
    "rolnegro.systems.gumshoe.spreadsheets",
    "rolnegro.systems.gumshoe.hazards",
    "rolnegro.systems.gumshoe.foes",
    "rolnegro.systems.gumshoe.cards",
    "rolnegro.systems.gumshoe.sheets",
    "rolnegro.systems.gumshoe.abilities",
    "rolnegro.systems.gumshoe",
    "rolnegro.systems.sombra.chases",
    "rolnegro.systems.sombra.gunfights",
    "rolnegro.systems.sombra.fighting",
    "rolnegro.systems.sombra.gear",
    "rolnegro.systems.sombra.improving",
    "rolnegro.systems.sombra.medicine",
    "rolnegro.systems.sombra.rolls",
    "rolnegro.systems.sombra.sheets",
    "rolnegro.systems.sombra.tables",
    "rolnegro.systems.sombra.catalogue",
    "rolnegro.systems.sombra",
    "rolnegro.systems.free.turns",
    "rolnegro.systems.free.rolls",
    "rolnegro.systems.free.sheets",
    "rolnegro.systems.free.sheet_templates",
    "rolnegro.systems.free",
    "rolnegro.case.board",
    "rolnegro.case.mentions",
    "rolnegro.case.timeline",
    "rolnegro.case.theories",
    "rolnegro.case.inquiry",
    "rolnegro.case.documents",
    "rolnegro.case.elsewhere",
    "rolnegro.case.importing",
    "rolnegro.case",
    "rolnegro.advancement",
    "rolnegro.looks",
    "rolnegro.languages",
    "rolnegro.votes",
    "rolnegro.maps.fog",
    "rolnegro.maps.pictures",
    "rolnegro.maps.marking",
    "rolnegro.maps.drawing",
    "rolnegro.maps",
    "rolnegro.campaign_setup",
    "rolnegro.home",
    "rolnegro.members",
    "rolnegro.panel",
    "rolnegro.search",
    "rolnegro.installing",
    "rolnegro.chapters",
    "rolnegro.notifications",
    "rolnegro.help",
    "rolnegro.drafts",
    "rolnegro.free_rolls",
    "rolnegro.roll_requests",
    "rolnegro.pace",
    "rolnegro.encounters",
    "rolnegro.decks",
    "rolnegro.scenes",
    "rolnegro.characters",
    "rolnegro.images",
    "rolnegro.jobs",
    "rolnegro.campaigns",
    "rolnegro.accounts",
    "rolnegro.common",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "rolnegro.hosting.host_names.refuse_others",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "rolnegro.hosting.compression.compress_pages",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "rolnegro.common.outages.sessions.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "rolnegro.common.outages.uploads.WholeFormsOnly",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "rolnegro.accounts.middleware.extend_sessions",
    "rolnegro.accounts.middleware.reader_preferences",
    "rolnegro.errors.signing_in.SignInRequired",
    "rolnegro.common.outages.sessions.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "rolnegro.errors.already_sent.AskBeforeRepeating",
    "rolnegro.common.in_place.answer_in_place",
]

ROOT_URLCONF = "rolnegro.urls"
WSGI_APPLICATION = "rolnegro.wsgi.application"
WORKERS = environment.number("ROLNEGRO_WORKERS", default=1, minimum=1)

# Storage

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Rate limits are counted across processes, so the cache is a table. Django culls a full one at random.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "environment": "rolnegro.common.jinja.environment",
            "context_processors": [
                "django.template.context_processors.csrf",
                "django.contrib.messages.context_processors.messages",
                "rolnegro.characters.page_access.reader_context",
                "rolnegro.errors.signing_in.token_cookie",
                *(["rolnegro.demo.seats.demo_seats"] if DEMO else []),
            ],
        },
    }
]
FORM_RENDERER = "rolnegro.common.forms.rendering.FormRenderer"
CSRF_FAILURE_VIEW = "rolnegro.errors.views.csrf_failure"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATICFILES_FINDERS = [
    "rolnegro.hosting.static_files.JoinedStylesFinder",
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
]
# `serve` collects the files here as it starts, with a hash in each name so that they are cached for good.
STATIC_ROOT = None if DEBUG else DATA_DIR / "static"
MEDIA_ROOT = DATA_DIR / "uploads"  # No address serves this folder: a view checks each reader.
BACKUPS_DIR = backup_folder.chosen(DATA_DIR)
STORAGES = {
    "default": bucket.storage(),
    "staticfiles": {"BACKEND": "rolnegro.hosting.static_files.HashedFiles"},
}
if DEBUG:
    STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("en", "English")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "rolnegro.common.formats"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "Europe/Madrid"

# Limits

WRITES_PER_MINUTE = 240
UPLOADS_PER_MINUTE = 20
CAMPAIGNS_PER_ACCOUNT = environment.number("ROLNEGRO_CAMPAIGNS_PER_ACCOUNT", default=50, minimum=1)
MEGABYTES_PER_ACCOUNT = environment.number("ROLNEGRO_MEGABYTES_PER_ACCOUNT", default=4096, minimum=1)
# A post and its notes hold 100,000 characters each, and a character takes up to 12 bytes in a form. The
# rest is room for a text past that limit to reach its form, which refuses it by name and keeps it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
FILE_UPLOAD_HANDLERS = [
    "django.core.files.uploadhandler.MemoryFileUploadHandler",
    "rolnegro.common.outages.uploads.TemporaryFile",
]

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["rolnegro.accounts.backend.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "account_login"
OPEN_SIGNUP = environment.flag("ROLNEGRO_OPEN_SIGNUP")
HOLDS_INVITATION = "rolnegro.members.views.invitations.holds_invitation"

ACCOUNT_ADAPTER = "rolnegro.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "change_password": "rolnegro.accounts.forms.ChangePasswordForm",
    "login": "rolnegro.accounts.forms.SignInForm",
    "signup": "rolnegro.accounts.forms.SignUpForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_RATE_LIMITS = {
    # Their refusals state these figures.
    "confirm_address": "6/d/user,3/d/key",  # The key is the address that gets the mail.
    "login": "30/m/ip",
    "login_failed": "10/m/ip,5/300s/key",
}
ACCOUNT_SESSION_REMEMBER = True
SESSION_ENGINE = "rolnegro.accounts.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

PUSH_HOSTS = environment.hosts("ROLNEGRO_PUSH_HOSTS", default=destinations.PUSH_SERVICES)
WEBHOOK_HOSTS = environment.hosts("ROLNEGRO_WEBHOOK_HOSTS", default=destinations.DISCORD)

PUBLIC_ADDRESS = environment.public_address()
MAIL_SERVER = environment.mail_server()
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if DEMO or DEBUG:
    ALLOWED_HOSTS = LOOPBACK_HOSTS
elif PUBLIC_ADDRESS:
    ALLOWED_HOSTS = [PUBLIC_ADDRESS.host, *LOOPBACK_HOSTS]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ADDRESS.origin]
else:
    # No message takes its links from a request, so a forged Host misleads only its sender.
    ALLOWED_HOSTS = ["*"]

# `serve` speaks plain HTTP, so an https address means that a proxy stands in front of it.
BEHIND_HTTPS = bool(PUBLIC_ADDRESS and PUBLIC_ADDRESS.secure and not DEBUG)
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if BEHIND_HTTPS else None
SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60 if BEHIND_HTTPS else 0
SECURE_SSL_REDIRECT = BEHIND_HTTPS
SECURE_SSL_HOST = PUBLIC_ADDRESS.origin.removeprefix("https://") if PUBLIC_ADDRESS and BEHIND_HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]  # A supervisor asks for it directly, not through the proxy.
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains: on a bare domain, it would break the operator's other sites.
    "security.W021",  # HSTS preloading: it binds a whole domain for years, which is for its owner to choose.
]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = BEHIND_HTTPS
ALLAUTH_TRUSTED_PROXY_COUNT = environment.number("ROLNEGRO_PROXIES", default=int(BEHIND_HTTPS), minimum=0)

# Cookies ignore the port, so the demo would otherwise sign people out of a real site on the same host.
COOKIE_PREFIX = "rolnegro_demo" if DEMO else "rolnegro"
SESSION_COOKIE_NAME = f"{COOKIE_PREFIX}_session"
CSRF_COOKIE_NAME = f"{COOKIE_PREFIX}_csrf"
LANGUAGE_COOKIE_NAME = f"{COOKIE_PREFIX}_language"

# With debug off, Django's default is to mail its errors and print none.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        # With its offset, because the time is in TIME_ZONE wherever the server is.
        "plain": {
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
            "datefmt": "%Y-%m-%d %H:%M:%S%z",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"}},
}
