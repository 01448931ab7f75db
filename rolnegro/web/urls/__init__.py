from rolnegro.web.urls import (
    decks,
    help_pages,
    images,
    installing,
    news,
    play,
    posts,
    saved_drafts,
    search,
    table,
)

urlpatterns = [
    *installing.urlpatterns,
    *search.urlpatterns,
    *saved_drafts.urlpatterns,
    *decks.urlpatterns,
    *images.urlpatterns,
    *table.urlpatterns,
    *play.urlpatterns,
    *posts.urlpatterns,
    *help_pages.urlpatterns,
    *news.urlpatterns,
]
