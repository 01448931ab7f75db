"""Posts: writing, addressing, changing and paging them, and what features add to them."""
