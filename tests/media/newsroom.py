"""The bare world with a press: Jo, Kim and Lee are journalists at the Herald, which Jo edits, and R1 to R10 read."""

from media.models import Comment, Community, Myth, Post
from media.posts import queries
from media.rating.queries import journalists
from tests.economy.lab import BARE, Lab
from tests.world import MASTER

READERS = [f"R{n}" for n in range(1, 11)]
PRESS = {
    "cast": [
        *BARE["cast"],
        *(f"{name},0,0,journalist" for name in ("Jo", "Kim", "Lee")),
        *(f"{name},0,0," for name in READERS),
    ],
    "organisations": [*BARE["organisations"], "Herald,newspaper,Jo,1000", "Academy,academy,Bob,0"],
    "members": "community,character\nHerald,Kim\nHerald,Lee",
}


def newsroom(**replaced):
    return Newsroom(**PRESS | replaced).start()


def fresh(row):
    row.refresh_from_db()
    return row


class Newsroom(Lab):
    def community(self, name="Herald"):
        return Community.objects.get(organisation=self.holder(name))

    def write(self, who="Jo", title="Scoop", community="Herald", **fields):
        fields = {"text": "It happened.", "publish": True} | fields
        place = self.community(community) if community else None
        return Post.objects.get(uid=self.do(who, "media.write_post", community=place, title=title, **fields).id)

    def news(self, title="Bulletin"):
        return self.write(MASTER, title, None)

    def shut(self, name="Academy", is_open=False):
        self.do(self.agent(name), "media.set_access", community=self.community(name), is_open=is_open)

    def admit(self, who, name="Academy"):
        return self.do(self.agent(name), "media.add_member", community=self.community(name), character=self.holder(who))

    def feed(self, who):
        return [post.title for post in queries.news(self.viewer(who))]

    def can_read(self, who, post):
        return queries.posts(self.viewer(who)).filter(pk=post.pk).exists()

    def comment(self, who, post, text="I doubt that very much."):
        return Comment.objects.get(uid=self.do(who, "media.comment", post=post, text=text).id)

    def discuss(self, post, count=5, after=0):
        return [self.comment(reader, post) for reader in READERS[after : after + count]]

    def hit(self, who="Jo", points=1, **fields):
        """An article that has earned one point or two."""
        post = self.write(who, **fields)
        self.discuss(post, 5 * points)
        return post

    def ratings(self):
        """The public table, as a player sees it."""
        return {row.name: row.rating for row in journalists(self.viewer("Cat"))}

    def rating(self, name="Jo"):
        return self.ratings().get(name, 0)

    def pass_deadline(self):
        self.pass_time(seconds=self.game.time_left().total_seconds() + 60)

    def myth(self, text="The moon is hollow.", author=None, **fields):
        author = author and self.holder(author)
        return Myth.objects.get(uid=self.do(MASTER, "media.add_myth", text=text, author=author, **fields).id)

    def myths(self, count, author=None):
        return [self.myth(f"Myth {n}", author) for n in range(1, count + 1)]

    def vote(self, who, myth, is_true=True):
        return self.do(who, "media.vote", myth=myth, is_true=is_true)

    def poll(self, myth, true=0, false=0):
        """The first readers say true, and the next false."""
        for place, reader in enumerate(READERS[: true + false]):
            self.vote(reader, myth, place < true)
