"""What the engine raises. All are `ValueError`s."""


class CardError(ValueError):
    """Text that is not a card, or cards that are not a playable hand."""


class RulesError(ValueError):
    """A table rule with an impossible value."""


class ChartError(ValueError):
    """A chart with a missing cell or an unknown play."""


class BetError(ValueError):
    """A bet or a bankroll that the table cannot take."""


class IllegalPlayError(ValueError):
    """A play that is unknown, or not allowed right now."""


class ShoeError(ValueError):
    """A shoe that cannot supply the cards asked of it."""
