"""The address of a scene."""

from django.urls import reverse

from rolnegro.scenes.access import Access


def scene_url(seat: Access, fragment: str = "") -> str:
    return reverse("scene", args=[seat.reader.campaign.key, seat.scene.key], fragment=fragment or None)
