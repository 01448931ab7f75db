"""What each kind of prompt asks for. Messages need it too, so the table is in `notifications/owed.py`."""

from rolnegro.notifications.owed import OWED

__all__ = ["OWED"]
