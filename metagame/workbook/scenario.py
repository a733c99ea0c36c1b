from pathlib import Path


def scenario_folder(language: str) -> Path:
    """The shipped scenario: a folder of CSV files for each language."""
    return Path(__file__).parent.parent / "scenarios" / language
