from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.notifications import views
from rolnegro.notifications.discord import views as discord
from rolnegro.notifications.push import views as push

routes = Routes(
    site=[
        path("notifications/", views.notifications, name="notifications"),
        path("notifications/preferences/", views.notification_preferences, name="notification_preferences"),
        path("notifications/seen/", views.see_notifications, name="see_notifications"),
        path("mail/confirm/<slug:token>/", views.confirm_mail, name="confirm_mail"),
        path("mail/stop/<slug:token>/", views.unsubscribe, name="unsubscribe"),
        path("devices/add/", push.add_device, name="add_device"),
        path("devices/renew/", push.renew_device, name="renew_device"),
        path("devices/remove/", push.remove_device, name="remove_device"),
    ],
    campaign=[
        path("discord/", discord.discord, name="discord"),
        path("discord/test/", discord.try_discord, name="try_discord"),
        path("discord/remove/", discord.remove_discord, name="remove_discord"),
        path("panel/nudge/", views.nudge, name="nudge"),
    ],
)
