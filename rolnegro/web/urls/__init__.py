from rolnegro.web.urls import decks, play, posts, table

urlpatterns = [*decks.urlpatterns, *table.urlpatterns, *play.urlpatterns, *posts.urlpatterns]
