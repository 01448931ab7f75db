"""Deleting an account, which reaches into every app that knows of one."""
