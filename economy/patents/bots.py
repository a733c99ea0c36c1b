from django.utils.translation import gettext as _

from economy.patents import queries
from economy.patents.plugin import APPLICATION
from metagame.inbox import queries as inbox
from metagame.rehearsal.play import Play, bot


@bot(order=12)
def grant_patents(play: Play) -> None:
    for request in inbox.open_requests(play.master).filter(kind=APPLICATION.name):
        reason = _("The application is convincing")
        play.do(
            play.master,
            "economy.grant_patent",
            technology=request.subject,
            holder=request.sender,
            reason=reason,
        )


@bot(order=70)
def apply_for_patents(play: Play) -> None:
    if play.game.day != play.game.tact_first_day:
        return
    within_reach = queries.unpatented(play.master).exclude(needs__in=queries.unpatented(play.master))
    for technology, patent in zip(play.some(within_reach, 1), play.some(queries.patents(play.master), 1), strict=False):
        if inventor := play.acting_for(patent.holder_id):
            text = _("The prototype works, and I can show it to a master today.")
            play.do(
                inventor,
                "economy.apply_for_patent",
                acting_for=patent.holder,
                technology=technology,
                text=text,
            )
