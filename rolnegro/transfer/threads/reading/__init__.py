"""From copied text and saved pages to posts. It needs no database."""
