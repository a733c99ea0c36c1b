"""Which organisations get a community, and with which sections (M1)."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from media.communities.models import Community, Membership, Section
from metagame.games.change import Change
from metagame.people.founding import OnFounding, on_founding
from metagame.people.models import Holder
from metagame.people.removal import OnRemoval, on_removal
from metagame.phrases import Phrase, phrase
from metagame.registry import Registry


@dataclass(frozen=True)
class CommunityKind:
    name: str
    """The kind of organisation."""
    sections: dict[str, Phrase]
    """By code. They cannot be removed."""
    can_close: bool = False


NEWS = {"news": phrase("media.section_news", _("News"))}
OPINION = {"opinion": phrase("media.section_opinion", _("Opinion"))}

community_kinds: Registry[CommunityKind] = Registry()
community_kinds.add(CommunityKind(Holder.Kind.NEWSPAPER, NEWS | OPINION))
for kind in (Holder.Kind.TREASURY, Holder.Kind.LIFESTYLE, Holder.Kind.ACADEMY):
    community_kinds.add(CommunityKind(kind, NEWS, can_close=True))


def open_community(change: Change, organisation: Holder) -> None:
    if kind := community_kinds.get(organisation.kind):
        community = Community.objects.create(game=change.game, organisation=organisation)
        Section.objects.bulk_create(
            Section(game=change.game, community=community, code=code, name=name())
            for code, name in kind.sections.items()
        )


def leave_communities(change: Change, character: Holder) -> None:
    Membership.objects.filter(character=character.pk).delete()


on_founding.add(OnFounding("community", open_community))
on_removal.add(OnRemoval("communities", leave_communities))
