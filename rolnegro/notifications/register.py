"""Every way of sending."""

from rolnegro.notifications.channels import Channel

CHANNELS: list[Channel] = []
