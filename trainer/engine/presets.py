"""A few kinds of table, by name. Real casinos vary; these are typical of each kind."""

from trainer.engine.rules import HOME, Rules

PRESETS = {
    "Home table": HOME,
    "Las Vegas shoe": Rules(hit_soft_17=True, max_hands=4, surrender=True),
    "Las Vegas shoe, 6:5": Rules(hit_soft_17=True, blackjack_pays=1.2, max_hands=4),
    "Atlantic City": Rules(decks=8, max_hands=4, surrender=True),
    "European, no hole card": Rules(double_on="9-11", peek=False),
    "British": Rules(max_hands=4, peek=False),
    "Australian": Rules(
        double_on="9-11", peek=False, original_bets_only=True, continuous_shuffle=True
    ),
    "Double deck": Rules(decks=2, hit_soft_17=True, max_hands=4),
    "Single deck, 6:5": Rules(decks=1, hit_soft_17=True, blackjack_pays=1.2, max_hands=4),
}


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
