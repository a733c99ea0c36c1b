from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from media.communities import queries
from media.communities.models import Community, Membership, Section
from media.communities.plugin import community_kinds
from metagame.actions.fields import Among, Flag, Line, Pick
from metagame.actions.registry import Act, Done, Input, action
from metagame.errors import Refused
from metagame.games.viewer import players
from metagame.people import offices
from metagame.people.actions import require_free_name
from metagame.people.fields import PickCharacter
from metagame.people.founding import founded
from metagame.people.models import Character, Holder
from metagame.phrases import VERBATIM, phrase
from metagame.text import fold

MOST_SECTIONS = 12
ADMITTED = phrase("media.admitted", _("You can now write in “%(community)s”."))
EXPELLED = phrase("media.expelled", _("You are no longer a member of “%(community)s”."))


def changed(act: Act, community: Community, message: str, made: str = "") -> Done:
    if community.is_open:
        act.touch_public("communities")
    else:
        act.touch("communities", queries.insiders(community))
    return Done(message, act.game.url("community", community.uid), made)


class Masthead(Input):
    motto = Line(label=_("Motto"), optional=True)
    look = Among(dict(Community.Look.choices), label=_("Look"), default=Community.Look.BROADSHEET.value)
    colour = Among(dict(Community.Colour.choices), label=_("Colour"), default=Community.Colour.BLACK.value)


class FoundNewspaper(Masthead):
    name = Line(label=_("The newspaper's name"))
    ideology = Line(label=_("Ideology"), help_text=_("What it stands for. Everyone reads this under its name."))
    field_order = ("name", "ideology")


@action("media.found_newspaper", _("Found a newspaper"), FoundNewspaper, who=queries.is_journalist, rule="M2")
def found_newspaper(act: Act, name: str, **masthead: str) -> Done:
    require_free_name(act, name)
    paper = Holder.objects.create(game=act.game, name=name, kind=Holder.Kind.NEWSPAPER)
    founded(act, paper)
    offices.set_head(act, paper, act.character)
    Community.objects.filter(organisation=paper).update(**masthead)
    community = Community.objects.get(organisation=paper)
    return changed(act, community, gettext("%(name)s is founded.") % {"name": name}, community.uid)


class OfEdited(Input):
    community = Pick(queries.edited, label=_("Community"))


class EditCommunity(OfEdited, Masthead):
    ideology = Line(label=_("Ideology"), optional=True)
    field_order = ("ideology",)
    keeps_omitted = True

    @staticmethod
    def current(community: Community) -> dict[str, Any]:
        return {name: getattr(community, name) for name in ("ideology", "motto", "look", "colour")}


@action("media.edit_community", _("Change the masthead"), EditCommunity, who=players, rule="M2", in_pause=True)
def edit_community(act: Act, community: Community, **masthead: str) -> Done:
    if community.is_newspaper and masthead.get("ideology") == "":
        raise Refused("no_ideology", gettext("A newspaper declares its ideology."), "M2", field="ideology", status=400)
    for name, value in masthead.items():
        setattr(community, name, value)
    community.save()
    return changed(act, community, gettext("%(name)s is saved.") % {"name": community})


class SetAccess(OfEdited):
    is_open = Flag(label=_("Everyone may read it"))


@action(
    "media.set_access",
    _("Choose who reads it"),
    SetAccess,
    who=players,
    rule="M1",
    confirm=_("Change who can read this community? It applies to earlier posts too."),
)
def set_access(act: Act, community: Community, is_open: bool) -> Done:
    if not community_kinds[community.organisation.kind].can_close:
        raise Refused("always_open", gettext("A community of this kind is always open."), "M1")
    community.is_open = is_open
    community.save()
    act.touch_public("communities")
    act.touch_public("news")
    message = gettext("Everyone can read it now.") if is_open else gettext("Only its members can read it now.")
    return changed(act, community, message)


class AddSection(OfEdited):
    name = Line(40, label=_("The section's name"))


@action("media.add_section", _("Add a section"), AddSection, who=players, rule="M1", in_pause=True)
def add_section(act: Act, community: Community, name: str) -> Done:
    names = [fold(str(section)) for section in community.sections.all()]
    if fold(name) in names:
        raise Refused("name_taken", gettext("There is already a section of that name."), "M1", field="name")
    if len(names) >= MOST_SECTIONS:
        message = gettext("A community has at most %(most)s sections.") % {"most": MOST_SECTIONS}
        raise Refused("too_many_sections", message, "M1")
    section = community.sections.create(game=act.game, name=VERBATIM(text=name))
    return changed(act, community, gettext("The section “%(name)s” is added.") % {"name": name}, section.uid)


class RemoveSection(Input):
    section = Pick(queries.removable_sections, label=_("Section"))


@action(
    "media.remove_section",
    _("Remove the section"),
    RemoveSection,
    who=players,
    rule="M1",
    in_pause=True,
    confirm=_("Remove this section? Its posts stay in the community."),
)
def remove_section(act: Act, section: Section) -> Done:
    section.delete()
    return changed(act, section.community, gettext("The section “%(name)s” is removed.") % {"name": section})


class AddMember(OfEdited):
    character = PickCharacter()


@action(
    "media.add_member",
    _("Add a member"),
    AddMember,
    who=players,
    rule="M1",
    in_pause=True,
    help=_("A member can publish here. To make someone an editor, name them a deputy of the organisation."),
)
def add_member(act: Act, community: Community, character: Character) -> Done:
    membership, is_new = community.memberships.get_or_create(game=act.game, character=character)
    if not is_new:
        raise Refused("already_member", gettext("They are already a member."), "M1", field="character")
    act.notify([character.pk], ADMITTED(community=str(community)), act.game.url("community", community.uid))
    return changed(act, community, gettext("%(name)s is now a member.") % {"name": character}, membership.uid)


class EndMembership(Input):
    membership = Pick(queries.endable_memberships, label=_("Member"))


@action(
    "media.end_membership",
    _("End the membership"),
    EndMembership,
    who=players,
    rule="M1",
    in_pause=True,
    confirm=_("End this membership?"),
)
def end_membership(act: Act, membership: Membership) -> Done:
    membership.delete()
    if membership.character != act.character:
        act.notify([membership.character_id], EXPELLED(community=str(membership.community)))
    act.touch("communities", [membership.character_id])
    return changed(
        act, membership.community, gettext("%(name)s is no longer a member.") % {"name": membership.character}
    )
