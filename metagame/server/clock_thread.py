import logging
import threading

from django.conf import settings
from django.db import close_old_connections, connections

from metagame.clock.jobs import run_due_jobs

logger = logging.getLogger(__name__)


class ClockThread(threading.Thread):
    """Embedded mode's stand-in for Celery beat."""

    def __init__(self) -> None:
        super().__init__(name="clock", daemon=True)
        self.stopping = threading.Event()

    def run(self) -> None:
        while not self.stopping.is_set():
            try:
                run_due_jobs()
            except Exception:
                logger.exception("The due jobs could not run")
            close_old_connections()
            self.stopping.wait(settings.JOB_SECONDS)
        connections.close_all()

    def stop(self) -> None:
        self.stopping.set()
        if self.is_alive():
            self.join()
