from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from tests.benchmarks.peers.floor.models import Post
from tests.benchmarks.prose import PER_PAGE

PAGE = engines["django"].from_string(
    """<!doctype html><title>Saga</title><nav>{{ user.username }}</nav>
{% for post in posts %}<article id="p{{ post.pk }}"><h2>{{ post.author.username }}</h2>
<a href="{% url 'topic' %}?page={{ page }}#p{{ post.pk }}">
{{ post.created|date:"j M Y, H:i" }}</a>{{ post.html|safe }}</article>{% endfor %}
<form method="post">{% csrf_token %}<textarea name="body"></textarea></form>"""
)


@login_required
def topic(request):
    page = int(request.GET.get("page", 1))
    posts = Post.objects.filter(pk__gt=(page - 1) * PER_PAGE).order_by("pk").select_related("author")
    return HttpResponse(PAGE.render({"posts": posts[:PER_PAGE], "page": page}, request))


urlpatterns = [path("topic/", topic, name="topic")]
