"""Small pieces of HTML that many pages use."""

from collections.abc import Iterable
from html import escape


def tile(title: str, figure: str, detail: str) -> str:
    return f'<div class="bj-tile"><span>{title}</span><b>{figure}</b><span>{detail}</span></div>'


def tiles(parts: Iterable[str], attributes: str = "") -> str:
    return f'<div class="bj-tiles bj-even"{attributes}>{"".join(parts)}</div>'


def empty_state(title: str, words: str) -> str:
    return f'<div class="bj-empty-state"><h2>{title}</h2><p>{words}</p></div>'


def said(words: str) -> str:
    """News of something done."""
    return words and f'<p role="status" class="bj-said">{escape(words)}</p>'
