"""Bacc·Jack, the second game: its chart, a round, the bets and the roads."""
