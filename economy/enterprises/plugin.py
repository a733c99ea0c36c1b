from django.utils.translation import gettext_lazy as _

from economy.enterprises.models import LARGE, SMALL, Enterprise, Product
from economy.enterprises.settings import LARGE_INFLUENCE, SMALL_INFLUENCE
from economy.land.extensions import ObjectKind, object_kinds
from economy.land.models import SlotObject
from economy.ledger.assets import GOODS, AssetKind, asset_kinds
from economy.ledger.estate import Possession, possessions
from metagame.games.models import Game
from metagame.phrases import phrase


def enterprise_url(game: Game, enterprise: SlotObject) -> str:
    return game.url("enterprise", enterprise.uid)


object_kinds.add(ObjectKind(SMALL, phrase("economy.small", _("Small enterprise")), SMALL_INFLUENCE, enterprise_url, 10))
object_kinds.add(ObjectKind(LARGE, phrase("economy.large", _("Large enterprise")), LARGE_INFLUENCE, enterprise_url, 20))
asset_kinds.add(
    AssetKind(
        GOODS,
        _("Goods"),
        phrase("economy.goods", _("%(n)s × %(item)s")),
        40,
        items=lambda game: Product.objects.filter(game=game),
    )
)
possessions.add(Possession("enterprises", Enterprise, "owner"))
