"""A full disk, a locked database or one that is away: troubles that pass, and need no restart.

A write that a page makes as it is read goes inside `in_passing()`, and whatever follows a stored write inside
`despite_outage()`, so that neither can fail the request. Work that grows with a backlog goes in `batches`.
"""
