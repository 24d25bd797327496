"""Strategy charts as people save them."""
