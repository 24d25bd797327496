"""The classroom's server: Voilà, with a check of the visitor in front of every page and kernel."""
