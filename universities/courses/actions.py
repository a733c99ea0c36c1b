from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from economy.contracts.drafting import Terms, offered, require_other_party
from economy.patents.models import Patent
from economy.patents.queries import patents
from media.posts import publishing
from metagame.actions.fields import POST_LENGTH, Among, Line, Pick, Prose, Whole
from metagame.actions.registry import Act, Done, Input, action
from metagame.errors import Refused
from metagame.games.viewer import players
from metagame.inbox import requests
from metagame.phrases import phrase, say
from universities.campus.models import University
from universities.campus.queries import own_first
from universities.campus.settings import COURSE_UPKEEP
from universities.courses import grading, plugin, queries
from universities.courses.models import Course

GRADED = phrase("universities.graded", _("The course “%(technology)s” has quality %(quality)s. %(comment)s"))
QUALITIES = {0: _("0: teaches nothing"), 1: _("1: sound"), 2: _("2: excellent")}


class DraftCourse(Terms):
    university = Pick(own_first, label=_("University"))
    patent = Pick(
        patents,
        label=_("Technology and its patent holder"),
        hint=lambda row: row.holder.name,
        widget="search",
    )
    fee = Whole(0, label=_("The author's fee each tact"))
    field_order = ("university", "patent", "fee")

    def get_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = super().get_fields()
        # Only a page's form has fixed fields. A request for a taught technology gets the rule's own refusal.
        if "fixed" in self.context:
            upkeep = gettext("Once the course is published, the university also pays its upkeep: %(amount)s a tact.")
            fields["fee"].help_text = upkeep % {"amount": COURSE_UPKEEP.of(self.context["viewer"].game)}
            if isinstance(university := self.context["fixed"].get("university"), University):
                taught = university.courses.filter(ended=False).values("technology")
                fields["patent"].among = lambda viewer: patents(viewer).exclude(technology__in=taught)
        return fields


@action(
    "universities.draft_course",
    _("Draft a course contract"),
    DraftCourse,
    who=players,
    rule="U3",
    help=_("Both sides sign, the author publishes the course, and a master or an expert grades it."),
)
def draft_course(act: Act, university: University, patent: Patent, fee: int, **terms: Any) -> Done:
    if not act.viewer.sees(university.pk) and not act.viewer.sees(patent.holder_id):
        raise Refused("not_a_party", gettext("You must act for the university or hold the patent."), "U3")
    require_other_party(university, patent.holder, "patent")
    plugin.require_not_taught(university.pk, patent.technology)
    return offered(act, plugin.draft_course(act, university, patent.technology, patent.holder, fee, **terms))


class PublishCourse(Input):
    course = Pick(queries.authored, label=_("Course"))
    text = Prose(POST_LENGTH, label=_("The course"), help_text=_("Markdown works here."))

    @staticmethod
    def current(course: Course) -> dict[str, Any]:
        return {"text": course.post.text}


@action(
    "universities.publish_course",
    _("Publish the course"),
    PublishCourse,
    who=players,
    rule="U3",
    in_pause=True,
)
def publish_course(act: Act, course: Course, text: str) -> Done:
    """Publishing again changes the text, and keeps the grade."""
    url, post = act.game.url("course", course.uid), course.post
    post.text = text
    if course.is_published:
        publishing.save_edit(act, post, act.character)
        act.touch_public("universities")
        return Done(gettext("The course “%(technology)s” is saved.") % {"technology": course.technology}, url)
    post.title = post.title or course.technology.name
    publishing.publish(act, post, act.character)
    return Done(say(grading.PUBLISHED(technology=course.technology.name)), url)


class GradeCourse(Input):
    course = Pick(queries.gradable, label=_("Course"))
    quality = Among(QUALITIES, label=_("Quality"))
    reason = Line(500, label=_("A word for the author"), optional=True)


@action("universities.grade_course", _("Grade the course"), GradeCourse, who=queries.is_grader, rule="U5")
def grade_course(act: Act, course: Course, quality: int, reason: str) -> Done:
    if course.quality is not None and not reason:
        message = gettext("This course already has a grade. Give a reason to change it.")
        raise Refused("already_graded", message, "G17", field="reason")
    course.quality = quality
    course.save()
    grading.deliver_late_chips(act, course, quality)
    told = GRADED(technology=course.technology.name, quality=quality, comment=reason)
    url = act.game.url("course", course.uid)
    request = requests.open_about(act, grading.GRADING, course.uid).first()
    if request:
        requests.settle(act, request, told)
    act.notify([course.university_id, None if request else course.author_id], told, url)
    act.touch_public("universities")
    return Done(say(told).strip(), act.game.url("inbox") if request and act.viewer.is_master else url)
