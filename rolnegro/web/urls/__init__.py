from rolnegro.web.urls import play, table

urlpatterns = [*table.urlpatterns, *play.urlpatterns]
