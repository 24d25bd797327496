"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

from trainer import Rules
from trainer.engine.presets import PRESETS
from trainer.engine.rules import CHOICES

any_rules = (
    st.fixed_dictionaries(
        {name: st.sampled_from(choices) for name, choices in CHOICES.items()}
        | {"penetration": st.sampled_from([0.2, 0.75, 1.0])}
    )
    .filter(lambda fields: fields["peek"] or not fields["surrender"])
    .map(lambda fields: Rules(**fields))
)
seeds = st.integers(0, 2**32)


SIMULATED_TABLES = [
    *PRESETS.values(),
    Rules(decks=1, max_hands=4, resplit_aces=True, penetration=1, surrender=True),
    Rules(decks=2, max_hands=3, resplit_aces=True, peek=False, double_after_split=False),
    Rules(double_on="10-11", blackjack_pays=1, penetration=0.01),
]
