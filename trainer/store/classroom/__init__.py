"""Classes, their students, and who may come in."""
