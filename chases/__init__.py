"""Vehicle chases, on Sistema Sombra. Needs nothing but `sombra` and the standard library."""

from chases.contests import gap_shift

__all__ = ["gap_shift"]
