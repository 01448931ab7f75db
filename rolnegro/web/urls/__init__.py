from rolnegro.web.urls import decks, images, play, posts, table

urlpatterns = [
    *decks.urlpatterns,
    *images.urlpatterns,
    *table.urlpatterns,
    *play.urlpatterns,
    *posts.urlpatterns,
]
