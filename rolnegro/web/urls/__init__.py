from rolnegro.web.urls import decks, play, table

urlpatterns = [*decks.urlpatterns, *table.urlpatterns, *play.urlpatterns]
