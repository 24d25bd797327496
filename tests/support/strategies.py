"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

from trainer import Rules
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
