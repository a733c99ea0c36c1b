from typing import Any

from django.core.management import BaseCommand, CommandError

from economy.ledger.audit import audit
from economy.ledger.models import Entry
from metagame.games.models import Game
from metagame.server.database import migrate


class Command(BaseCommand):
    help = "Recompute every balance from the ledger."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        faults = 0
        games = Game.objects.order_by("folded")
        for game in games:
            found = audit(game)
            faults += len(found)
            for line in found or [f"clean, {Entry.objects.filter(game=game).count()} entries"]:
                self.stdout.write(f"{game}: {line}")
        if faults:
            raise CommandError(f"The books do not add up. Faults: {faults}.")
        if not games:
            self.stdout.write("There are no games to audit.")
