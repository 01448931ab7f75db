"""Founding a campaign, and changing its settings."""
