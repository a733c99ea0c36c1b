from metagame.accounts.models import Invitation, User
from metagame.games.models import Game, Master


def can_accept(user: User, invitation: Invitation) -> bool:
    """Masters always have a password, and nobody is both a master and a player of one game."""
    return user.has_usable_password() and not user.characters.filter(game=invitation.game).exists()


def use_up(invitation: Invitation) -> bool:
    """False if someone else has just used it."""
    return bool(Invitation.objects.filter(pk=invitation.pk).delete()[0])


def make_master(user: User, invitation: Invitation) -> None:
    user.is_organiser = True
    user.is_owner = user.is_owner or invitation.game is None
    user.save()
    # The first master takes over whatever was loaded by command before the site had one.
    unmastered = Game.objects.exclude(pk__in=Master.objects.values("game"))
    for game in [invitation.game] if invitation.game else unmastered:
        Master.objects.get_or_create(game=game, user=user)
