"""The Bacc·Jack table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from trainer.engine.errors import BetError
from trainer.engine.money import CHIPS, STARTING_BANKROLL, dollars
from trainer.panels.frame import Frame, Panel
from trainer.panels.parts import box, html, mark, send_first, show
from trainer.practice.baccjack import BaccJackSitting
from trainer.practice.pit import TAKE_BACK, Pit
from trainer.practice.scenes import Scene
from trainer.practice.step import TurnPassedError
from trainer.render.baccjack.boards import felt_chart_html, odds_html, roads_html
from trainer.render.baccjack.story import scene_words
from trainer.render.baccjack.table import table_html
from trainer.render.chart import light
from trainer.render.verdict import prompt_html

_PACES = {"slow": 3000, "steady": 1700, "quick": 700, "by hand": 0}  # milliseconds a scene


class BaccJackTable(Panel):
    def __init__(self, frame: Frame, sitting: BaccJackSitting) -> None:
        super().__init__(frame)
        self._sitting = sitting
        self._shown: Scene | None = sitting.state.scene
        self._felt, self._roads = html(), html("bj-card")

        def button(name: str, label: str, step: Callable[[], None], **style: str) -> object:
            return self.button(name, label, partial(self._do, step), **style)

        def pick(chip: int) -> Callable[[], None]:
            return partial(sitting.choose, chip=chip)

        chips = [
            button(f"chip{c}", dollars(c), pick(c), key=str(key), look=f"bj-chip bj-chip-{c}")
            for key, c in enumerate(CHIPS, start=1)
        ]
        reset = f"Reset to {dollars(STARTING_BANKROLL)}"
        controls = box(
            "bj-betting",
            box("bj-chips", *chips, button("reset", reset, sitting.reset, look="bj-primary")),
            button(f"chip{TAKE_BACK}", "Take back", pick(TAKE_BACK), key="x"),
            button("undo", "Undo", sitting.undo, key="u"),
            button("clear", "Clear", sitting.clear, key="c"),
            button("repeat", "Repeat", sitting.repeat, key="b"),
            button("deal", "Deal", sitting.deal, key="space", look="bj-primary bj-key-d"),
            button("next", "Next", sitting.show_next, key="space", look="bj-primary"),
            button("skip", "Skip", partial(sitting.show_next, skip=True), key="s"),
        )
        paces = {pace: pace.capitalize() for pace in _PACES}
        self.pace = self.menu("Pace", paces, lambda p: self._do(partial(sitting.choose, pace=p)))
        self.children = [
            box("bj-main", self._felt, controls, self._roads),
            box("bj-side", html(value=felt_chart_html() + odds_html())),
        ]
        self.add_class("bj-table")
        self.add_class("bj-baccjack")
        self.draw()

    @property
    def turn(self) -> int:
        return self._sitting.state.turn

    def refresh(self) -> None:
        self._sitting.refresh()
        self.draw()

    def receive(self, message: dict[str, Any]) -> None:
        """See chips.js."""
        sitting, step = self._sitting, None
        if "from" in message:
            step = partial(sitting.move, _place(message["from"]), *_place(message.get("spot")))
        elif "spot" in message:
            chip = message.get("chip", sitting.state.chip)
            step = partial(sitting.put, *_place(message["spot"]), chip)
        elif "after" in message:
            step = partial(sitting.show_next, after=message["after"])
        if step:
            self.frame.guarded(partial(self._do, step))(None)
        super().receive(message)

    def _do(self, step: Callable[[], None]) -> None:
        refusal = ""
        try:
            step()
        except TurnPassedError:
            refusal = "Play moved on in another tab, so that press was ignored."
        except BetError as error:
            refusal = str(error)
        finally:
            self.draw(refusal)

    def draw(self, refusal: str = "") -> None:
        pit = self._sitting.state
        scene, playing = pit.scene, pit.in_play
        page = table_html(pit, self._shown) + prompt_html(
            refusal or _words(pit), alarm=bool(refusal)
        )
        if scene and scene.move:
            page += light(scene.move[1])
        if playing and _PACES[pit.pace]:
            page += f'<i hidden data-wait="{_PACES[pit.pace]}" data-scene="{pit.step}"></i>'
        send_first(self._felt, page)
        self._shown = scene
        self._roads.value = roads_html(pit.seen_history)
        self.pace.put(pit.pace)

        for chip in (*CHIPS, TAKE_BACK):
            self.enable(**{f"chip{chip}": not playing and chip <= pit.bankroll})
            mark(self.buttons[f"chip{chip}"], "bj-picked", chip == pit.chip and not pit.broke)
        self.enable(
            undo=bool(pit.undo),
            clear=bool(pit.bets),
            repeat=not playing and pit.last_bets not in ({}, pit.bets),
            deal=not playing,
            next=playing,
            skip=playing,
            reset=pit.broke,
        )
        for name, shown in {"deal": not playing, "next": playing, "reset": pit.broke}.items():
            show(self.buttons[name], shown)


def _place(text: object) -> tuple[object, str]:
    seat, _, spot = str(text).partition("-")
    return int(seat) if seat.isdecimal() else seat, spot


def _words(pit: Pit) -> str:
    if pit.round and pit.scene and not pit.cleared:
        return scene_words(pit.scene, pit.round.coup, pit.round.bets)
    if pit.broke:
        return "The bankroll has run out. Reset it to play on."
    if pit.undo and len(pit.undo[-1].keys() - pit.bets.keys()) > 1:
        return "Those bets are back in your bankroll. Side bets go with their main bet."
    if pit.chip == TAKE_BACK:
        return "Tap a bet to take it back, or pick a chip."
    if pit.bets:
        return "Add more chips, or press Deal."
    return (
        f"Tap a spot to bet {dollars(pit.chip)}, or drag a chip there. Deal with no bet to watch."
    )
