"""Celery's side of production mode: `celery -A metagame.worker worker`, and the same with `beat`."""

import os

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "metagame.settings")

app = Celery("metagame", broker=settings.REDIS_URL)
app.conf.update(
    task_ignore_result=True,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    beat_schedule_filename=str(settings.DATA / "beat-schedule"),
    beat_schedule={
        "due jobs": {
            "task": "metagame.run_due_jobs",
            "schedule": settings.JOB_SECONDS,
            # What is due is kept in the database, so a call that waited for a worker is not worth keeping.
            "options": {"expires": 5 * settings.JOB_SECONDS},
        }
    },
)


@app.task(name="metagame.run_due_jobs")
def run_due_jobs() -> None:
    from metagame.clock import jobs

    jobs.run_due_jobs()
