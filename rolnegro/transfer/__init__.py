"""Taking a game in and out: imported threads, the archive and the book."""
