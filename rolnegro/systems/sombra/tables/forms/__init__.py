"""A form for each of a campaign's Sistema Sombra tables."""
