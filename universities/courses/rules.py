"""How many chips a course yields (U5), and how long they last (U7)."""


def chips(quality: int, level: int) -> int:
    return quality * level


def last_tact(arrived: int, in_store: bool, store_tacts: int, extra_tacts: int) -> int:
    """The tact at whose close chips are lost."""
    return arrived + store_tacts - 1 + (0 if in_store else extra_tacts)
