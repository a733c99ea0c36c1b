from django.utils.translation import gettext as _

from economy.contracts.bots import sign
from economy.enterprises.queries import enterprises
from economy.ledger import queries as ledger
from economy.ledger.assets import CHIPS
from metagame.rehearsal.play import Play, bot
from universities.campus import queries


@bot(order=45)
def sell_chips(play: Play) -> None:
    """A rector hands chips to a business, which pays for them."""
    owners = [enterprise.owner for enterprise in enterprises(play.master)]
    stores = ledger.accounts(play.master).filter(asset__startswith=CHIPS, balance__gt=0, holder__kind="university")
    for account, buyer in zip(play.some(stores.select_related("holder"), 4), play.some(owners, 4), strict=False):
        rector, owner = play.acting_for(account.holder_id), play.acting_for(buyer.pk)
        if rector and owner and buyer != account.holder:
            count = play.random.randint(1, account.balance)
            if play.do(
                owner,
                "economy.transfer",
                acting_for=buyer,
                to=account.holder,
                amount=40 * count,
                note=_("For chips"),
            ):
                play.do(
                    rector,
                    "economy.transfer",
                    acting_for=account.holder,
                    to=buyer,
                    asset=account.asset,
                    amount=count,
                )


@bot(order=80)
def seek_sponsors(play: Play) -> None:
    sponsored = queries.visible_sponsorships(play.master).values("receiver")
    for university in play.some(queries.universities(play.master).filter(active=True).exclude(pk__in=sponsored), 1):
        rector = play.acting_for(university.pk)
        if rector and play.chance(40):
            sponsor = university.region.treasury
            if draft := play.do(
                rector, "universities.draft_sponsorship", university=university, sponsor=sponsor, tacts=2
            ):
                sign(play, rector, university, draft.id)


@bot(order=82)
def award_points(play: Play) -> None:
    for university in play.some(queries.standing_universities(play.master), 2):
        science, public = play.random.randint(1, 2), play.random.randint(0, 1)
        reason = _("An open seminar on its research")
        play.do(
            play.master,
            "universities.award_points",
            university=university,
            science=science,
            public=public,
            reason=reason,
        )
