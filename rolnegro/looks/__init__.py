"""What makes a game look like itself: its cover picture, its accent and its scenes' banners."""
