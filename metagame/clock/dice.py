from metagame.clock import rules
from metagame.clock.models import Roll
from metagame.games.models import Game


def roll(game: Game, purpose: str, sides: int) -> int:
    """G15: thrown once for a purpose, and stored. A purpose must not contain the id of a new row."""
    defaults = {"sides": sides, "value": rules.die(game.seed, purpose, sides)}
    return Roll.objects.get_or_create(game=game, purpose=purpose, defaults=defaults)[0].value
