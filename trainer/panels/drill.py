"""The Drill tab."""

from __future__ import annotations

from functools import partial

from trainer.engine.chart import CELLS, Chart
from trainer.panels.shared.flash import FlashPanel
from trainer.practice.drill.schedule import EXAM
from trainer.practice.drill.session import LENGTHS, DrillSession
from trainer.render.drill import runs as render
from trainer.widgets.shell import Shell

_LENGTHS = {length: str(length) for length in LENGTHS}


class DrillPanel(FlashPanel):
    def __init__(self, shell: Shell, drill: DrillSession) -> None:
        super().__init__(shell, drill)
        self._drill = drill
        self._set = self.menu("Set", drill.sets, self.setting("set"))
        self._length = self.menu("Hands", _LENGTHS, self.setting("length"))
        stop = self.step_button("stop", "Stop", drill.stop)
        corner = [
            self.button(title.lower(), title, partial(shell.go_to, title), look="bj-small")
            for title in ("Charts", "Assignments") * self.priced
        ]
        self.lay_out([self._set, self._length, stop], corner)
        drill.reviews_due()  # reads the log now, and not on the first answer

    def idle_page(self) -> tuple[str, str]:
        drill = self._drill
        felt = render.idle_felt(drill.state, drill.table_rules(), drill.game, drill.reviews_due())
        return felt, "Choose a set, then press Start."

    def about(self, chart: Chart) -> str:
        drill, state = self._drill, self._drill.state
        if not (state.running or self.priced):  # before a quiz, show where the felt differs
            return self.chart_html(chart)
        return render.about_html(state, drill.sets[state.set], drill.game)

    def draw(self, refusal: str = "") -> None:
        super().draw(refusal)
        state = self._drill.state
        self.enable(stop=state.running)
        self._set.put(state.set)
        self._length.put(len(CELLS) if state.set == EXAM else state.length, _LENGTHS)
        self._set.disabled = state.running
        self._length.disabled = state.running or state.set == EXAM
