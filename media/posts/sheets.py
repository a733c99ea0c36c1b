from django.utils.translation import gettext_lazy as _

from media.communities.sheets import COMMUNITY, find_community
from media.posts import publishing
from media.posts.models import Post
from metagame.people.models import Character, Holder
from metagame.text import fold
from metagame.workbook import cells
from metagame.workbook.editing import RowEdit
from metagame.workbook.schema import Column
from metagame.workbook.sheets import sheet


@sheet(
    "posts",
    "публикации",
    _("What is already published when the game opens, the oldest first."),
    Column("title", "заголовок", cells.name, _("Unique in its community."), required=True),
    Column("author", "автор", cells.name, _("A character from the cast."), required=True),
    COMMUNITY,
    Column("about", "о ком", cells.name, _("A character or an organisation.")),
    Column("text", "текст", cells.long_text, _("Markdown works here."), required=True),
    key=("title", "community"),
    aliases=("статьи", "articles"),
    order=94,
)
def load_post(edit: RowEdit) -> None:
    community, author, about = find_community(edit), edit.find("author", Character), edit.find("about", Holder)
    if community is None or edit.failed:
        return
    if edit.creates():
        section = community.sections.order_by("pk").first()
        content = {"title": edit["title"], "text": edit["text"], "about": about}
        publishing.publish(
            edit.load, Post(game=edit.game, community=community, section=section, author=author, **content), author
        )
        return
    edit.cannot_change("author", "about")
    if not edit.edited("text"):
        return
    # A course may have the same title.
    published = community.posts.filter(status=Post.Status.PUBLISHED, is_kept=False).order_by("pk")
    post = next((each for each in published if fold(each.title) == fold(edit["title"])), None)
    if post and edit.wants("text", post.text):
        post.text = edit["text"]
        publishing.save_edit(edit.load, post, None)
