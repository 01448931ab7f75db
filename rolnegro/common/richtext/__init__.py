"""A story's text: a small, clean part of HTML. It needs no Django."""
