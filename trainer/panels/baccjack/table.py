"""The Bacc·Jack table."""

from __future__ import annotations

from functools import partial
from typing import Any

from trainer.engine.money import CHIPS, dollars
from trainer.panels.shared.game import GamePanel
from trainer.practice.baccjack.replay_steps import Scene
from trainer.practice.baccjack.session import BaccJackSitting
from trainer.practice.baccjack.state import TAKE_BACK, Pit
from trainer.render.baccjack.boards import felt_chart_html, odds_html, roads_html
from trainer.render.baccjack.story import scene_words
from trainer.render.baccjack.table import table_html
from trainer.render.chart import light
from trainer.render.verdict import line_html
from trainer.widgets.controls import box, html, mark, send_first, show
from trainer.widgets.shell import Frame

_PACES = {"slow": 3000, "steady": 1700, "quick": 700, "by hand": 0}  # milliseconds a scene


class BaccJackTable(GamePanel):
    def __init__(self, frame: Frame, sitting: BaccJackSitting) -> None:
        super().__init__(frame, sitting)
        self._sitting = sitting
        self._shown: Scene | None = sitting.state.scene
        self._felt, self._roads = html(), html("bj-card")
        button = self.step_button

        def pick(chip: int) -> None:
            sitting.choose(chip=chip)

        controls = box(
            "bj-betting",
            self.chip_rack(pick, sitting.reset),
            button(f"chip{TAKE_BACK}", "Take back", partial(pick, TAKE_BACK), key="x"),
            button("undo", "Undo", sitting.undo, key="u"),
            button("clear", "Clear", sitting.clear, key="c"),
            button("repeat", "Repeat", sitting.repeat, key="b"),
            button("deal", "Deal", sitting.deal, key="space", look="bj-primary bj-key-d"),
            self.main_button("next", "Next", sitting.show_next),
            button("skip", "Skip", partial(sitting.show_next, skip=True), key="s"),
        )
        paces = {pace: pace.capitalize() for pace in _PACES}
        self.pace = self.menu("Pace", paces, self.setting("pace"))
        self.children = [
            box("bj-main", self._felt, controls, self._roads),
            box("bj-side", html(value=felt_chart_html() + odds_html())),
        ]
        self.add_class("bj-baccjack")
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
            self.frame.guarded(partial(self.do, step))(None)
        super().receive(message)

    def draw(self, refusal: str = "") -> None:
        pit = self._sitting.state
        scene, playing = pit.scene, pit.in_play
        page = table_html(pit, self._shown) + line_html(_words(pit), refusal=refusal)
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
