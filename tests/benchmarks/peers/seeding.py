"""Gives a peer its long topic, and writes where to find it to `peer.json`. It runs in the peer's own Python."""

import json
import os
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from tests.benchmarks.prose import AUTHORS, POSTS, as_html, prose


def seed_topic(forum, users):
    """Create the topic; return its path, its reply path and the reply's text field."""

    model = apps.get_registered_model
    rows = [(users[n % AUTHORS], prose(n)) for n in range(POSTS)]
    if forum == "machina":
        board = model("forum", "Forum").objects.create(name="Game", type=0)
        topic = model("forum_conversation", "Topic").objects.create(
            forum=board, poster=users[0], subject="Saga", type=0, status=0
        )
        post = model("forum_conversation", "Post")
        posts = [
            post(topic=topic, poster=user, subject="Saga", content=text,
                 _content_rendered=as_html(text))
            for user, text in rows
        ]  # fmt: skip
        post.objects.bulk_create(posts[:-AUTHORS])
        for last in posts[-AUTHORS:]:  # save() fills in counters and profiles
            last.save()
        args = [board.slug, board.pk, topic.slug, topic.pk]
        url = reverse("forum_conversation:topic", args=args)
        return url, reverse("forum_conversation:post_create", args=args), "content"
    if forum == "spirit":
        category = model("spirit_category", "Category").objects.create(title="Game")
        topic = model("spirit_topic", "Topic").objects.create(
            category=category, user=users[0], title="Saga", comment_count=POSTS
        )
        post = model("spirit_comment", "Comment")
        post.objects.bulk_create(
            post(topic=topic, user=user, comment=text, comment_html=as_html(text)) for user, text in rows
        )
        reply = reverse("spirit:comment:publish", args=[topic.pk])
        return topic.get_absolute_url(), reply, "comment"
    post = model("floor", "Post")
    post.objects.bulk_create(post(author=u, html=as_html(text)) for u, text in rows)
    return reverse("topic"), None, None


def main():
    django.setup()
    call_command("createcachetable", verbosity=0)
    call_command("migrate", run_syncdb=True, verbosity=0)
    users = [get_user_model().objects.create_user(f"player{n}") for n in range(AUTHORS)]
    topic, reply, field = seed_topic(settings.FORUM, users)
    client = Client()
    client.force_login(users[0])
    details = {"topic": topic, "reply": reply, "field": field, "session": client.cookies["sessionid"].value}
    Path(os.environ["PEER_HOME"], "peer.json").write_text(json.dumps(details))


if __name__ == "__main__":
    main()
