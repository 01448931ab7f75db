from django.db import models


class Post(models.Model):
    author = models.ForeignKey("auth.User", models.CASCADE)
    created = models.DateTimeField(auto_now_add=True)
    html = models.TextField()

    def __str__(self):
        return f"post {self.pk}"
