"""A reader's devices, and a campaign's Discord channel."""

from django.urls import path

from rolnegro.notifications.discord import views as discord
from rolnegro.notifications.push import views as devices

urlpatterns = [
    path("devices/add/", devices.add_device, name="add_device"),
    path("devices/renew/", devices.renew_device, name="renew_device"),
    path("devices/remove/", devices.remove_device, name="remove_device"),
    path("c/<slug:campaign>/discord/", discord.discord, name="discord"),
    path("c/<slug:campaign>/discord/test/", discord.try_discord, name="try_discord"),
    path("c/<slug:campaign>/discord/remove/", discord.remove_discord, name="remove_discord"),
]
