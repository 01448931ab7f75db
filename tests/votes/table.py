"""A table that votes, through the pages."""

from rolnegro.scenes.models import Post
from rolnegro.votes.notices import Result
from tests.play.table import Table

QUESTION = "¿Adónde vamos?"
SHIP, JUDGE, PUB = range(3)
ASKING = {"vote_question": QUESTION, "vote_options": "El barco\r\n\r\n La casa  del juez \r\nLa taberna"}


class VotingTable(Table):
    def __init__(self):
        super().__init__(names=("Greta", "Lourdes", "Fabian"))

    def ask(self, who="Greta", body="Hay que decidirse.", **data):
        self.post(who, body, **ASKING | data)
        self.question = Post.unfiltered.latest("pk").key
        return self.question

    def vote(self, name, *options, by=None, **data):
        data = {"voter": self.keys[name], "options": options, **({} if options else {"abstain": 1}), **data}
        return self.do(by or name, "cast_vote", self.question, **data)

    def results(self):
        return [post.notice for post in Post.unfiltered.order_by("pk") if isinstance(post.notice, Result)]

    def tally(self):
        """Of the one vote that has closed: the names under each option, and then those who abstained."""
        [result] = self.results()
        groups = [*(count.voters for count in result.counts), result.abstained]
        return [[voter.name for voter in group] for group in groups]
