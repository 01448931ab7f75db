from rolnegro.web.urls import (
    away,
    decks,
    fight_plans,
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
    *away.urlpatterns,
    *installing.urlpatterns,
    *search.urlpatterns,
    *saved_drafts.urlpatterns,
    *decks.urlpatterns,
    *images.urlpatterns,
    *table.urlpatterns,
    *play.urlpatterns,
    *fight_plans.urlpatterns,
    *posts.urlpatterns,
    *help_pages.urlpatterns,
    *news.urlpatterns,
]
