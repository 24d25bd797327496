"""The blackjack table on the page."""
