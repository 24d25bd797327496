"""A panel: one tab's content, and the controls that it makes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

import ipywidgets as widgets
import traitlets

from trainer.widgets.controls import Box, Field, Menu, Switch, looks

if TYPE_CHECKING:
    from trainer.practice.facts import Question
    from trainer.widgets.shell import Shell

_serials = count(1)


class Control(NamedTuple):
    """What the page is told about a button. See static/presses.js."""

    keys: list[str]  # that press it
    chip: int  # its dollars, if it is a chip: one can be tapped quickly, and dragged
    copies: bool  # it copies the text in its card, which only the page itself may do


class Panel(Box):
    """One tab's content. The shell hands it the page's messages while it is open."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.buttons: dict[str, widgets.Button] = {}  # by name
        self.controls: dict[str, widgets.Button] = {}  # by the id that the page sends

    @property
    def turn(self) -> int | None:
        """What the panel's `data-turn` says, if it has one."""
        return None

    @property
    def explained(self) -> Question | None:
        """The hand whose "Why?" is open in this panel, if any."""
        return None

    def refresh(self) -> None:
        """Catch up with the store."""

    @property
    def front(self) -> Panel:
        """The panel whose cards are on show: this one, or one inside it."""
        return self

    def set_in_sight(self, in_sight: bool) -> None:
        """Told whether the player can see this panel."""

    def receive(self, message: dict[str, Any]) -> None:
        """A message from the page that is meant for the present turn."""
        match message:
            case {"type": "press", "control": str(id_)} if id_ in self.controls:
                if not self.controls[id_].disabled:
                    self.controls[id_].click()

    def button(
        self,
        name: str,
        label: str,
        act: Callable[[], object],
        *,
        key: str = "",
        look: str = "",
        chip: int = 0,
        copies: bool = False,
    ) -> widgets.Button:
        """`key` may name several keys, with spaces between. The first is shown on the button."""
        id_, keys = f"bj-id-{next(_serials)}", key.split()
        # ipywidgets lets us set no attribute but classes, so the id is one. The rest are for CSS.
        classes = [id_, "bj-button", f"bj-button-{name}", *look.split()]
        if keys:
            classes += ["bj-keyed", f"bj-key-{keys[0]}"]
        button = widgets.Button(
            description=label, _dom_classes=classes, **looks(widgets.ButtonStyle)
        )
        button.on_click(self.shell.guarded(act))
        self.buttons[name] = self.controls[id_] = button
        self.shell.add_control(id_, button, Control(keys, chip, copies))
        return button

    def enable(self, **usable: bool) -> None:
        for name, can_act in usable.items():
            self.buttons[name].disabled = not can_act

    def switch(self, label: str, act: Callable[[bool], object]) -> Switch:
        switch = Switch(label)
        self._when_chosen(switch, act)
        return switch

    def display_switch(self, label: str, trait: str) -> Switch:
        """For one of the bridge's traits, which the browser keeps between visits."""
        switch = Switch(label)
        traitlets.link((self.shell.bridge, trait), (switch, "value"))
        return switch

    def menu(self, label: str, options: Mapping[Any, str], act: Callable[[Any], object]) -> Menu:
        menu = Menu(label, options)
        self._when_chosen(menu, act)
        return menu

    def field(self, label: str, act: Callable[[str], object] | None = None) -> Field:
        field = Field(label)
        if act:
            self._when_chosen(field, act)
        return field

    def _when_chosen(self, control: Switch | Menu | Field, act: Callable[[Any], object]) -> None:
        chosen = self.shell.guarded(lambda: act(control.value))

        def changed(change: object) -> None:
            if control.by_user:
                chosen(change)

        control.observe(changed, "value")


class Holder(Panel):
    """A panel with controls of its own, around another that has the cards and the turn."""

    inner: Panel | None = None

    @property
    def turn(self) -> int | None:
        return self.inner.turn if self.inner else None

    @property
    def front(self) -> Panel:
        return self.inner.front if self.inner else self

    def receive(self, message: dict[str, Any]) -> None:
        if self.inner:
            self.inner.receive(message)
        super().receive(message)
