"""Polls and the teacher's board on the page."""
