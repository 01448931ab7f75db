"""The story as a book: whose view it is, what it holds, and its two forms."""
