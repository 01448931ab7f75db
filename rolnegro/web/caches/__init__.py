"""What a worker remembers so as not to draw it twice. Nothing here is shared between processes, or stored.

A cache is safe for one of two reasons. `fragments` and `fields` are keyed by all that they are drawn from.
`pages` are keyed by their reader and by the campaign's edition, which every change renews.
"""
