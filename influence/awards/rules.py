"""Influence for a region's objects (I2) and for its GDP (I3)."""

from enum import Enum


class Outcome(Enum):
    FAR_BELOW = "far_below"
    BELOW = "below"
    MET = "met"
    FAR_ABOVE = "far_above"


def gdp_outcome(gdp: int, forecast: int, band: int) -> Outcome:
    # Multiplied out, so that the difference in percent is never rounded.
    difference, edge = (gdp - forecast) * 100, band * forecast
    if difference < -edge:
        return Outcome.FAR_BELOW
    if difference < 0:
        return Outcome.BELOW
    return Outcome.MET if difference <= edge else Outcome.FAR_ABOVE


def has_stood_a_tact(built_day: int, closing_day: int, tact_days: int) -> bool:
    return built_day == 0 or closing_day - built_day >= tact_days
