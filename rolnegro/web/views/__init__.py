"""Thin views: read through a query, write through an action, render a template."""
