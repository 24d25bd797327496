"""The frame round the panels: style, presses from the page, and failures made visible."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from html import escape
from typing import Any

import ipywidgets as widgets

from trainer.errors import TrainerError
from trainer.practice.days import Zone, browser_zone, day_of
from trainer.practice.facts import utc_now
from trainer.render.money import BETTING
from trainer.store.errors import DroppedError
from trainer.widgets.bridge import Bridge
from trainer.widgets.controls import Box, Field, Menu, Switch, box, html, looks

_log = logging.getLogger("trainer")
_ON_BINDER = (
    "Binder forgets everything when it closes. Download your progress before you go, and upload it "
    "next time: use the dashboard's Profile button, or <code>progress_panel()</code> in a notebook."
)


class Panel(Box):
    """One tab's content. Its buttons are pressed through the frame, by name."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.buttons: dict[str, widgets.Button] = {}

    @property
    def turn(self) -> int | None:
        """What the panel's `data-turn` says, if it has one."""
        return None

    def refresh(self) -> None:
        """Catch up with the store."""

    def receive(self, message: dict[str, Any]) -> None:
        """A message from the page that is meant for the present turn."""
        button = self.buttons.get(str(message.get("press")))
        if button is not None and not button.disabled:
            button.click()

    def button(
        self, name: str, label: str, act: Callable[[], object], *, key: str = "", look: str = ""
    ) -> widgets.Button:
        classes = ["bj-button", f"bj-press-{name}", *look.split()]
        if key:
            classes += ["bj-keyed", f"bj-key-{key}"]
        button = widgets.Button(
            description=label, _dom_classes=classes, **looks(widgets.ButtonStyle)
        )
        button.on_click(self.shell.guarded(act))
        self.buttons[name] = button
        return button

    def enable(self, **usable: bool) -> None:
        for name, can_act in usable.items():
            self.buttons[name].disabled = not can_act

    def switch(self, label: str, act: Callable[[bool], object]) -> Switch:
        switch = Switch(label)
        self._when_chosen(switch, act)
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
        control.observe(lambda change: chosen(change) if control.by_user else None, "value")


class Holder(Panel):
    """A panel with controls of its own, round another that has the cards and the turn."""

    inner: Panel | None = None

    @property
    def turn(self) -> int | None:
        return self.inner.turn if self.inner else None

    def receive(self, message: dict[str, Any]) -> None:
        if self.inner:
            self.inner.receive(message)
        super().receive(message)


class Shell(Box):
    betting = True
    _store_was_down = False

    def __init__(self) -> None:
        self.panel: Panel | None = None
        self.bridge = Bridge()
        self.notice = html("bj-notice")
        self._body = box("bj-body")
        self.bar = Panel(self)  # for buttons that work whichever panel is open
        binder = [html("bj-binder", _ON_BINDER)] if "BINDER_REPO_URL" in os.environ else []
        children = [self.bridge, self.notice, *binder, self._body]
        super().__init__(
            children, _dom_classes=["bj"], layout=widgets.Layout()
        )  # the user's to set
        self.bridge.on_msg(self._receive)
        self.bridge.observe(lambda _: self._refresh(), ["width", "zone"])

    def set_body(self, body: widgets.Widget | None) -> None:
        self._body.children = [] if body is None else [body]

    def zone(self) -> Zone:
        """The browser's, once it has said."""
        return browser_zone(self.bridge.zone.get("name"), self.bridge.zone.get("minutes"))

    def today(self) -> date:
        return day_of(utc_now(), self.zone())

    def go_to(self, title: str) -> None:
        alone = title.lower().replace("·", "")
        self._tell(f"Ready. Open the {title} tab of app(), or show {alone}_panel().")

    def rebuild(self) -> None:
        """For a frame with several panels: the player, or the kind of play, has changed."""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Round all that panels do. It shows a failure, which ipywidgets would show nowhere."""
        before = BETTING.set(self.betting)
        try:
            yield
        except TrainerError as error:  # ours name the cause and the mend
            self._tell(str(error))
            self._store_was_down = isinstance(error, DroppedError)
        except Exception as error:
            _log.exception("A panel failed")
            self._tell(
                f"Something went wrong ({type(error).__name__}: {error}). "
                "Every play that got a verdict is saved. Reload the page to carry on."
            )
        finally:
            BETTING.reset(before)

    def guarded(self, act: Callable[[], object]) -> Callable[[object], None]:
        """A callback for something that the user does."""

        def callback(_: object) -> None:
            self.notice.value = ""
            with self.reporting():
                act()

        return callback

    def _tell(self, message: str) -> None:
        self.notice.value = f'<div role="alert">{escape(message)}</div>'

    def _refresh(self) -> None:
        """It also takes down the notice of an outage that is over."""
        outage = self.notice.value if self._store_was_down else None
        self._store_was_down = False
        with self.reporting():
            if self.panel is None:
                self._build_again()
            else:
                self.panel.refresh()
        if self.panel is not None and not self._store_was_down and self.notice.value == outage:
            self.notice.value = ""

    def _build_again(self) -> None:
        """For a frame that can, when its panel could not be built."""

    def _receive(self, _: Bridge, message: dict[str, Any], __: object) -> None:
        if message.get("refresh"):
            self._refresh()
        if str(message.get("press")) in self.bar.buttons:
            self.bar.receive(message)
        elif self.panel is not None and message.get("turn") == self.panel.turn:
            self.panel.receive(message)
        self.bridge.send({"answered": message})
