"""The teacher's board. A student's kernel never imports this package."""
