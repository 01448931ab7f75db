"""The address of a scene."""

from django.urls import reverse

from rolnegro.scenes.access import Access


def scene_url(access: Access, fragment: str = "") -> str:
    return reverse("scene", args=[access.reader.campaign.key, access.scene.key], fragment=fragment or None)
