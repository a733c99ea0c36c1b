from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from media.myths.counting import open_myth
from media.myths.models import WORDING_LENGTH, Myth
from metagame.people.models import Character
from metagame.text import fold
from metagame.workbook import cells
from metagame.workbook.editing import Load, RowEdit
from metagame.workbook.schema import Column
from metagame.workbook.sheets import sheet


def wording(text: str) -> str:
    text = " ".join(cells.long_text(text).split())
    if len(text) > WORDING_LENGTH:
        raise cells.BadCell(gettext("A myth is at most %(most)s characters long.") % {"most": WORDING_LENGTH})
    return text


def known_myths(load: Load) -> dict[str, Myth]:
    rows = Myth.objects.filter(game=load.game).exclude(status=Myth.Status.PROPOSED)
    return {fold(myth.text): myth for myth in rows.select_related("author")}


@sheet(
    "myths",
    "мифы",
    _("The claims that are open for voting from the start."),
    Column("myth", "миф", wording, _("One sentence."), required=True),
    Column("author", "автор", cells.name, _("Who gets influence if it reaches the top. Players do not see this.")),
    order=96,
)
def load_myth(edit: RowEdit) -> None:
    author = edit.find("author", Character)
    myth = edit.load.shared(known_myths).get(fold(edit["myth"]))
    if myth is None:
        if edit.creates():
            open_myth(edit.load, Myth(game=edit.game, text=edit["myth"], author=author))
    elif not edit.failed and edit.wants("author", myth.author):
        myth.author = author
        myth.save()
