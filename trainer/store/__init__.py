"""All SQL: the format, opening a store safely, and reading and writing facts."""
