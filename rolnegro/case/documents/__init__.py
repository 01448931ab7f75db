"""PDFs that are handed over with entries."""
