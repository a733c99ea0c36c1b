from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate

from economy.ledger import permanence


class EconomyConfig(AppConfig):
    name = "economy"

    def ready(self) -> None:
        pre_migrate.connect(permanence.lift, sender=self)
        post_migrate.connect(permanence.install, sender=self)
