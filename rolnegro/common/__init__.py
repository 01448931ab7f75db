"""What knows no game: base forms, live pages, rich text, stored JSON and outages."""
