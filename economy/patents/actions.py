from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from economy.patents import queries
from economy.patents.models import Patent, Technology
from economy.patents.plugin import APPLICATION
from metagame.actions.fields import ActingFor, Pick, Prose, Reason
from metagame.actions.registry import Act, Done, Input, action
from metagame.errors import Refused
from metagame.games.viewer import masters, players
from metagame.inbox import requests
from metagame.inbox.models import Request
from metagame.people.fields import PickHolder
from metagame.people.models import Holder
from metagame.phrases import phrase, say

APPLICATION_FOR = phrase("economy.application_for", _("Patent for %(technology)s"))
GRANTED = phrase("economy.patent_granted", _("%(holder)s now holds the patent for %(technology)s."))


class ApplyForPatent(Input):
    acting_for = ActingFor()
    technology = Pick(queries.unpatented, label=_("Technology"))
    text = Prose(label=_("How does your invention work?"))


@action(
    "economy.apply_for_patent",
    _("Apply for a patent"),
    ApplyForPatent,
    who=players,
    rule="E13",
    in_pause=True,
)
def apply_for_patent(act: Act, acting_for: Holder, technology: Technology, text: str) -> Done:
    if requests.open_about(act, APPLICATION, technology.uid).filter(sender=acting_for).exists():
        message = gettext("Your application for it is already with the masters.")
        raise Refused("already_applied", message, "E13", field="technology")
    title = APPLICATION_FOR(technology=technology.name)
    request = requests.open_request(act, APPLICATION, acting_for, title, text=text, subject=technology.uid)
    return requests.sent(act, request)


class GrantPatent(Input):
    technology = Pick(queries.unpatented, label=_("Technology"))
    holder = PickHolder(label=_("To"))
    reason = Reason()


@action("economy.grant_patent", _("Grant the patent"), GrantPatent, who=masters, rule="E13")
def grant_patent(act: Act, technology: Technology, holder: Holder, reason: str) -> Done:
    if missing := [each.name for each in technology.needs.filter(patent=None).order_by("pk")]:
        message = gettext("These must be patented first: %(names)s.") % {"names": ", ".join(missing)}
        raise Refused("earlier_unpatented", message, "E13")
    patent = Patent.objects.create(game=act.game, technology=technology, holder=holder)
    told = GRANTED(holder=holder.name, technology=technology.name)
    applications = list(requests.open_about(act, APPLICATION, technology.uid))
    for request in applications:
        if request.sender_id == holder.pk:
            requests.settle(act, request, told)
        else:
            request.owner = None  # A rival's application falls whichever master had it.
            requests.settle(act, request, told, Request.Status.DECLINED)
    if not any(request.sender_id == holder.pk for request in applications):
        act.notify([holder.pk], told, act.game.url("technologies"))
    act.touch_public("patents")
    return Done(say(told), act.game.url("inbox" if applications else "technologies"), patent.uid)


class MovePatent(Input):
    patent = Pick(queries.patents, label=_("Patent"))
    holder = PickHolder(label=_("To"))
    reason = Reason()


@action("economy.move_patent", _("Give the patent to another"), MovePatent, who=masters, rule="G17")
def move_patent(act: Act, patent: Patent, holder: Holder, reason: str) -> Done:
    told, url = GRANTED(holder=holder.name, technology=patent.technology.name), act.game.url("technologies")
    act.notify([patent.holder_id, holder.pk], told, url)
    patent.holder = holder
    patent.save()
    act.touch_public("patents")
    return Done(say(told), url)
