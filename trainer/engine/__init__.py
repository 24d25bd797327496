"""Cards, shoe, rules, chart and a round of blackjack. Standard library only."""
