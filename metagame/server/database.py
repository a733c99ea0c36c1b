from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def migrate() -> None:
    """Bring the database up to date, if it is not."""
    executor = MigrationExecutor(connection)
    if settings.MODE != "site" or executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", run_syncdb=settings.MODE != "site", skip_checks=True, verbosity=0, interactive=False)
