"""What a member has yet to read or to answer."""
