from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from media.communities.models import Community
from metagame.people.models import Character, Holder
from metagame.workbook import cells
from metagame.workbook.editing import RowEdit
from metagame.workbook.schema import Column
from metagame.workbook.sheets import ExtraColumns, extra_columns, sheet

LOOKS = {"broadsheet": ("солидная",), "tabloid": ("таблоид",), "modern": ("современная",)}
COLOURS = {"black": ("чёрный",), "red": ("красный",), "blue": ("синий",), "green": ("зелёный",)}
MASTHEAD = (
    Column("ideology", "идеология", cells.name, _("What a newspaper stands for."), default=""),
    Column("motto", "девиз", cells.name, _("A line under a community's name."), default=""),
    Column("look", "оформление", cells.choice(LOOKS), _("broadsheet, tabloid or modern"), default="modern"),
    Column("colour", "цвет", cells.choice(COLOURS), _("black, red, blue or green"), default="blue", aliases=("color",)),
)
COMMUNITY = Column("community", "сообщество", cells.name, _("By its organisation's name."), required=True)


def load_masthead(edit: RowEdit, organisation: Holder) -> None:
    edited = [column.name for column in MASTHEAD if edit.edited(column.name)]
    if not edited:
        return
    if community := Community.objects.filter(organisation=organisation).first():
        edit.copy(community, *edited)
    else:
        edit.keep(edited[0], gettext("An organisation of this kind has no community, so this is not used."))


extra_columns.add(ExtraColumns("masthead", ("organisations",), MASTHEAD, load_masthead))


def find_community(edit: RowEdit) -> Community | None:
    organisation = edit.find("community", Holder)
    community = Community.objects.filter(organisation=organisation).first() if organisation else None
    if organisation and community is None:
        edit.error("community", gettext("“%(name)s” has no community.") % {"name": organisation})
    return community


@sheet(
    "members",
    "участники",
    _("Characters who can write in a community besides its editors."),
    COMMUNITY,
    Column("character", "персонаж", cells.name, _("A character from the cast."), required=True),
    key=("community", "character"),
    order=92,
)
def load_member(edit: RowEdit) -> None:
    community, character = find_community(edit), edit.find("character", Character)
    if community and character and not community.memberships.filter(character=character).exists() and edit.creates():
        community.memberships.create(game=edit.game, character=character)
