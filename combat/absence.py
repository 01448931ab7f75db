"""The price of fighting short-handed. `absent` counts those who chose to stay out."""


def shortfall(spend: int, absent: int, left: int | None = None) -> int:
    """The extra points that a fighter pays for spending less than `absent`, as far as what is `left` (None: enough)."""
    owed = max(0, absent - spend)
    return owed if left is None else min(left, owed)


def bonus(spend: int, absent: int, left: int | None = None) -> int:
    """A spend counts one less for each absence; what the pool cannot make up stays as a penalty."""
    return spend + shortfall(spend, absent, left) - absent


def toll(base: int, absent: int) -> int:
    """The Toll rises by one for each absence, even from 0."""
    return base + absent
