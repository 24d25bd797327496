"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

from trainer import Rules
from trainer.engine.presets import PRESETS
from trainer.engine.rules import CHOICES


def _fitted(fields):
    """Mends the combinations that make no sense, since filtering would discard most draws."""
    if fields["surrender"]:
        fields["peek"] = fields["surrender"] is True
    fields["original_bets_only"] &= not fields["peek"]
    fields["continuous_shuffle"] &= fields["penetration"] == Rules().penetration
    return Rules(**fields)


any_rules = st.fixed_dictionaries(
    {name: st.sampled_from(choices) for name, choices in CHOICES.items()}
    | {"penetration": st.sampled_from([0.2, 0.75, 1.0])}
).map(_fitted)
seeds = st.integers(0, 2**32)


SIMULATED_TABLES = [
    *PRESETS.values(),
    Rules(decks=1, max_hands=4, resplit_aces=True, penetration=1, surrender=True),
    Rules(decks=2, max_hands=3, resplit_aces=True, peek=False, double_after_split=False),
    Rules(double_on="10-11", blackjack_pays=1, penetration=0.01),
    Rules(decks=1, peek=False, original_bets_only=True, surrender="early", hit_split_aces=True),
    Rules(peek=False, surrender="early-not-ace", max_hands=3, continuous_shuffle=True),
]
