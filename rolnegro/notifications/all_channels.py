"""Every way of sending."""

from rolnegro.notifications.channels import Channel
from rolnegro.notifications.discord.channel import DiscordChannel
from rolnegro.notifications.mail.channel import MAIL
from rolnegro.notifications.push.channel import PushChannel

CHANNELS: list[Channel] = [MAIL, PushChannel(), DiscordChannel()]
