"""The dealer, who has no choices."""

from trainer.engine.rules import Rules


def dealer_draws(rules: Rules, total: int, soft: bool) -> bool:
    return total < 17 or (total == 17 and soft and rules.hit_soft_17)
