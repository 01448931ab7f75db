"""The story as a book."""

from django.urls import path

from rolnegro.transfer.book import views as book

urlpatterns = [
    path("c/<slug:campaign>/book/", book.book, name="book"),
    path("c/<slug:campaign>/book/print/", book.printable, name="printable_book"),
]
