"""Lets a test read `response.context`, which Django fills only for its own kind of template."""

from django.template.backends.jinja2 import Template
from django.test.signals import template_rendered

_render = Template.render


def _render_and_tell(template, context=None, request=None):
    template_rendered.send(sender=template, template=template.template, context=context or {})
    return _render(template, context, request)


Template.render = _render_and_tell
