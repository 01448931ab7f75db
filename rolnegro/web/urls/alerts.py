"""Notifications in the app, and the links in a mail."""

from django.urls import path

from rolnegro.notifications import views as notifications

urlpatterns = [
    path("notifications/", notifications.notifications, name="notifications"),
    path(
        "notifications/preferences/", notifications.notification_preferences, name="notification_preferences"
    ),
    path("notifications/seen/", notifications.see_notifications, name="see_notifications"),
    path("mail/confirm/<slug:token>/", notifications.confirm_mail, name="confirm_mail"),
    path("mail/stop/<slug:token>/", notifications.unsubscribe, name="unsubscribe"),
]
