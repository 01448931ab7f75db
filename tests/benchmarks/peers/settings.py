"""The settings of the peer named by PEER_FORUM, whose data is in PEER_HOME."""

import os
from importlib import import_module

from tests.benchmarks.prose import PER_PAGE


def forum_settings(forum, home):
    """Give every forum the same database tuning, sessions and DEBUG=False."""
    contrib = ["auth", "contenttypes", "sessions", "messages", "staticfiles"]
    template = {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
    config = {
        "INSTALLED_APPS": [f"django.contrib.{app}" for app in contrib],
        "MIDDLEWARE": [
            "django.middleware.security.SecurityMiddleware",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "django.middleware.clickjacking.XFrameOptionsMiddleware",
        ],
        "TEMPLATES": [template],
    }
    if forum == "machina":
        apps = [
            "forum",
            "forum_conversation",
            "forum_conversation.forum_attachments",
            "forum_conversation.forum_polls",
            "forum_feeds",
            "forum_moderation",
            "forum_search",
            "forum_tracking",
            "forum_member",
            "forum_permission",
        ]
        config["INSTALLED_APPS"] += ["mptt", "haystack", "widget_tweaks", "machina"]
        config["INSTALLED_APPS"] += [f"machina.apps.{app}" for app in apps]
        config["MIDDLEWARE"].append("machina.apps.forum_permission.middleware.ForumPermissionMiddleware")
        template["DIRS"] = [import_module("machina").MACHINA_MAIN_TEMPLATE_DIR]
        template["OPTIONS"]["context_processors"].append("machina.core.context_processors.metadata")
        cache = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
        config["CACHES"] = {"default": cache, "machina_attachments": cache}
        config["MACHINA_TOPIC_POSTS_NUMBER_PER_PAGE"] = PER_PAGE
        config["MACHINA_DEFAULT_AUTHENTICATED_USER_FORUM_PERMISSIONS"] = [
            "can_see_forum",
            "can_read_forum",
            "can_reply_to_topics",
            "can_edit_own_posts",
            "can_post_without_approval",
        ]
    elif forum == "spirit":
        base = import_module("spirit.extra.project_template.project_name.settings.base")
        config = {key: value for key, value in vars(base).items() if key.isupper()}
        config["ST_RATELIMIT_ENABLE"] = False  # else one reply per 10 s
        config["ST_SITE_URL"] = "http://127.0.0.1/"
        del config["LOGGING"]
    else:
        config["INSTALLED_APPS"].append("tests.benchmarks.peers.floor")
        config["DEFAULT_AUTO_FIELD"] = "django.db.models.AutoField"
    return config | {
        "DEBUG": False,
        "WORKERS": 1,
        "SECRET_KEY": home,
        "ALLOWED_HOSTS": ["127.0.0.1"],
        "ROOT_URLCONF": "tests.benchmarks.peers.urls",
        "STATIC_URL": "/static/",
        "TIME_ZONE": "UTC",
        "HAYSTACK_CONNECTIONS": {"default": {"ENGINE": "haystack.backends.simple_backend.SimpleEngine"}},
        "DATABASES": {
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": f"{home}/db.sqlite3",
                "CONN_MAX_AGE": None,
                "OPTIONS": {
                    "transaction_mode": "IMMEDIATE",
                    "timeout": 20,
                    "init_command": f"PRAGMA journal_mode=WAL;PRAGMA synchronous={os.environ['PEER_SYNC']}",
                },
            }
        },
    }


FORUM = os.environ["PEER_FORUM"]
globals().update(forum_settings(FORUM, os.environ["PEER_HOME"]))
