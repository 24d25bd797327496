"""The classroom's server: Voilà, with a door in front of every page and kernel."""
