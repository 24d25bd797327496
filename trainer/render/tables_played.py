"""The tables in a log, named in words."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.engine.presets import preset_name
from trainer.engine.rules import HOME, Rules
from trainer.render.words import plural, table_words


def table_name(rules: Rules) -> str:
    """Its own name, or how it differs from the home table. The cut card is left out."""
    if name := preset_name(replace(rules, penetration=HOME.penetration)):
        return name
    at_home = table_words(HOME).split(", ")
    differences = [phrase for phrase in table_words(rules).split(", ") if phrase not in at_home]
    return f"Home table, but {', '.join(differences) or 'a blackjack scores less'}"


def book_name(tables: Sequence[Rules]) -> str:
    """For tables that share a book, the most played first."""
    first, *others = dict.fromkeys(map(table_name, tables))
    return f"{first}, and {plural(len(others), 'table')} like it" if others else first
