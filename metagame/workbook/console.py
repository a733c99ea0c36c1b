"""Loading a workbook from the command line."""

from pathlib import Path

from django.core.management import BaseCommand, CommandError

from metagame.errors import Refused
from metagame.workbook.editing import Report
from metagame.workbook.loading import load_workbook
from metagame.workbook.reading import read_path
from metagame.workbook.schema import Problem
from metagame.workbook.sheets import all_sheets


def describe(problem: Problem) -> str:
    parts = {"sheet": problem.sheet, "row": problem.row, "column": problem.column}
    place = ", ".join(f"{name} {value}" for name, value in parts.items() if value)
    return f"{place}: {problem.cause}" if place else problem.cause


def load_or_fail(command: BaseCommand, path: Path, *, dry_run: bool = False) -> Report:
    try:
        report = load_workbook(read_path(path, all_sheets()), dry_run=dry_run)
    except Refused as refusal:
        raise CommandError(refusal.message) from refusal
    for label, problems in [("warning", report.warnings), ("error", report.errors)]:
        for problem in problems:
            command.stderr.write(f"{label}: {describe(problem)}")
    if report.errors:
        raise CommandError(f"The workbook was refused, and nothing was changed. Errors: {len(report.errors)}.")
    return report
