"""Sharing the press's daily cap (I4)."""

from collections.abc import Mapping


def share(claims: Mapping[int, int], cap: int) -> dict[int, int]:
    """In proportion, by largest remainder. Of equal remainders the larger claim goes first, then the earlier."""
    total = sum(claims.values())
    if total <= cap:
        return dict(claims)
    shares = {holder: claim * cap // total for holder, claim in claims.items()}
    by_remainder = sorted(claims, key=lambda holder: (-(claims[holder] * cap % total), -claims[holder]))
    for holder in by_remainder[: cap - sum(shares.values())]:
        shares[holder] += 1
    return shares
