from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from economy.enterprises import queries
from economy.enterprises.models import Enterprise, Product
from metagame.actions.fields import Pick, Reason, Whole
from metagame.actions.registry import Act, Done, Input, action
from metagame.games.viewer import masters
from metagame.people.fields import PickHolder
from metagame.people.models import Holder
from metagame.phrases import phrase

CORRECTED = phrase("economy.enterprise_corrected", _("The masters corrected %(name)s: %(reason)s"))


class CorrectEnterprise(Input):
    enterprise = Pick(queries.enterprises, label=_("Enterprise"), widget="search")
    owner = PickHolder(label=_("Owner"), required=False)
    output = Whole(0, label=_("Output of each line"), required=False)
    costs = Whole(0, label=_("Costs of each line"), required=False)
    reason = Reason()

    @staticmethod
    def current(enterprise: Enterprise) -> dict[str, Any]:
        line = enterprise.lines.earliest("pk")
        return {"owner": enterprise.owner.uid, "output": line.output, "costs": line.costs}


@action("economy.correct_enterprise", _("Correct the enterprise"), CorrectEnterprise, who=masters, rule="G17")
def correct_enterprise(
    act: Act, enterprise: Enterprise, reason: str, owner: Holder | None = None, **figures: int
) -> Done:
    url = act.game.url("enterprise", enterprise.uid)
    act.notify(
        [enterprise.owner_id, owner.pk if owner else None],
        CORRECTED(name=enterprise.name, reason=reason),
        url,
    )
    act.touch("land", [enterprise.owner_id])
    if owner and owner.pk != enterprise.owner_id:
        enterprise.owner = owner
        enterprise.save()
        act.touch_public("land")
    if figures:
        enterprise.lines.update(**figures)
    return Done(gettext("%(name)s is saved.") % {"name": enterprise}, url)


class SetProductRate(Input):
    product = Pick(queries.products, label=_("Product"))
    units = Whole(0, 10**6, label=_("Goods from one line in a tact"))
    reason = Reason()

    @staticmethod
    def current(product: Product) -> dict[str, Any]:
        return {"units": product.units}


@action("economy.set_product_rate", _("Set a product's rate"), SetProductRate, who=masters, rule="E8")
def set_product_rate(act: Act, product: Product, units: int, reason: str) -> Done:
    product.units = units
    product.save()
    act.touch_public("land")
    return Done(gettext("%(name)s is saved.") % {"name": product})
