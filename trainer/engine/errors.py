"""What the engine raises."""

from trainer.errors import TrainerError


class CardError(TrainerError):
    """Text that is not a card, or cards that are not a playable hand."""


class RulesError(TrainerError):
    """A table rule with an impossible value."""


class ChartError(TrainerError):
    """A chart with a missing cell or an unknown play."""


class BetError(TrainerError):
    """A bet or a bankroll that the table cannot take."""


class IllegalPlayError(TrainerError):
    """A play that is unknown, or not allowed right now."""


class ShoeError(TrainerError):
    """A shoe that cannot supply the cards asked of it."""


class CountingError(TrainerError):
    """Tags, bets or indices that a counter cannot use."""
