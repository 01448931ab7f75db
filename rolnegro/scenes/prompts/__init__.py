"""Prompts: the decisions that characters, or the GM, owe in a scene."""
