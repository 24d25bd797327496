"""The choices on a menu of tables."""

from collections.abc import Mapping

from trainer.engine.presets import PRESETS
from trainer.engine.rules import Rules


def own_label(name: str) -> str:
    """Marked, so that a player's table cannot be taken for a preset of the same name."""
    return f"Yours: {name}"


def tables_on_offer(own: Mapping[str, Rules]) -> dict[str, Rules]:
    """By label: the player's own in alphabetical order, and then the presets."""
    return {own_label(name): own[name] for name in sorted(own, key=str.casefold)} | PRESETS
