"""The plain encounter: whose turn it is, in which round, and under which conditions."""
