"""The floor: the least that a Django view can do to show a signed-in reader a page of posts."""
