"""The universities' links, to-dos and panels."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from economy.contracts.models import Contract
from economy.contracts.queries import CONTRACT_PAGE, NEW_CONTRACT, public_contracts, with_parties
from economy.ledger import queries as ledger
from economy.ledger.assets import CHIPS, Catalogue
from economy.patents.queries import patents
from media.communities.models import Community
from media.communities.queries import COMMUNITY_PAGE
from media.posts.models import Post
from media.posts.queries import POST_PAGE
from metagame.games.viewer import Viewer
from metagame.people.models import Holder
from metagame.phrases import say
from metagame.shell.extensions import HOLDER, Link, links_for, navigation, panel, todos
from universities.campus import queries as campus
from universities.campus.bill import coming_bill
from universities.campus.models import TOP_LEVEL
from universities.courses import queries as courses
from universities.courses.settings import chips_last_tact
from universities.plugin import CONTRACTS


def own_universities(viewer: Viewer) -> list[Holder]:
    return [holder for holder in viewer.holders if holder.kind == Holder.Kind.UNIVERSITY and holder.active]


@navigation
def university_links(viewer: Viewer) -> Iterator[Link]:
    for university in own_universities(viewer)[:1]:
        yield Link(_("University"), "university", viewer.game.url("holder", university.uid), 10)
    yield Link(_("Universities"), "chart", viewer.game.url("universities"), 50)


@links_for(NEW_CONTRACT)
def contract_templates(viewer: Viewer) -> Iterator[Link]:
    url, own = viewer.game.url, own_universities(viewer)
    has_patent = patents(viewer).filter(holder__in=viewer.holder_ids).exists()
    if own or has_patent:
        query = f"?university={own[0].uid}" if len(own) == 1 and not has_patent else ""
        yield Link(_("Draft a course contract"), "course", url("do", "universities.draft_course") + query)
    if own or any(holder.kind == Holder.Kind.TREASURY for holder in viewer.holders):
        yield Link(_("Draft a sponsorship"), "treasury", url("do", "universities.draft_sponsorship"))


@todos
def university_todos(viewer: Viewer) -> Iterator[Link]:
    if viewer.is_master:
        return
    url = viewer.game.url
    for course in courses.authored(viewer).filter(published_day=None):
        label = _("Publish the course “%(technology)s”") % {"technology": course.technology}
        yield Link(label, "course", url("course", course.uid), 12, course.university.name)
    for course in courses.gradable(viewer):
        label = _("Grade the course “%(technology)s”") % {"technology": course.technology}
        yield Link(label, "course", url("course", course.uid), 25, course.university.name)
    for university in own_universities(viewer):
        if short := coming_bill(viewer, campus.universities(viewer).get(pk=university.pk)).short:
            label = _("Find %(amount)s more for this tact's bill") % {
                "amount": say(Catalogue(viewer.game).amount("money", short))
            }
            yield Link(label, "alert", url("holder", university.uid), 5, university.name)


@todos
def expiring_chips(viewer: Viewer) -> Iterator[Link]:
    game, catalogue = viewer.game, Catalogue(viewer.game)
    held = ledger.accounts(viewer).filter(asset__startswith=CHIPS, balance__gt=0).select_related("holder")
    for account in [] if viewer.is_master else held:
        assert account.holder
        if chips_last_tact(game, account.holder, account.tact) <= game.tact:
            amount = say(catalogue.amount(account.asset, account.balance))
            label = _("%(amount)s: lost at this tact's close") % {"amount": amount}
            query = urlencode({"acting_for": account.holder.uid, "asset": account.asset})
            yield Link(label, "chips", f"{game.url('do', 'economy.transfer')}?{query}", 40, account.holder.name)


@panel(HOLDER, "universities/holder_university.html", 5)
def university(viewer: Viewer, holder: Holder) -> dict[str, Any] | None:
    if holder.kind != Holder.Kind.UNIVERSITY:
        return None
    found = campus.universities(viewer).get(pk=holder.pk)
    return {
        "university": found,
        "levels": range(1, TOP_LEVEL + 1),
        "courses": courses.courses(viewer).filter(university=found, ended=False),
        "ratings": campus.ratings(viewer).filter(university=found).order_by("-tact")[:3],
    }


@panel(HOLDER, "universities/holder_bill.html", 15)
def bill(viewer: Viewer, holder: Holder) -> dict[str, Any] | None:
    if holder.kind != Holder.Kind.UNIVERSITY or not holder.active or not viewer.sees(holder.pk):
        return None
    return {
        "bill": coming_bill(viewer, campus.universities(viewer).get(pk=holder.pk)),
        "points": campus.points(viewer).filter(university=holder.pk, tact=viewer.game.tact),
    }


@panel(CONTRACT_PAGE, "universities/contract_course.html", 10)
def course_of_contract(viewer: Viewer, contract: Contract) -> dict[str, Any] | None:
    course = courses.courses(viewer).filter(contract=contract).first()
    return {"course": course} if course else None


@panel(POST_PAGE, "universities/post_course.html", 10)
def course_of_post(viewer: Viewer, post: Post) -> dict[str, Any] | None:
    course = courses.courses(viewer).filter(post=post).first() if post.is_kept else None
    return {"course": course} if course else None


@panel(COMMUNITY_PAGE, "economy/contract_list.html", 10)
def contracts_section(viewer: Viewer, community: Community, section: str | None) -> dict[str, Any] | None:
    """U3: its public contracts appear there by themselves."""
    if section != CONTRACTS:
        return None
    return {"contracts": with_parties(public_contracts(viewer).filter(parties__holder=community.organisation_id))}
