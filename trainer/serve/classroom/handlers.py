"""Who may open what. A page and its kernel answer only to the browser that holds the secret."""

from __future__ import annotations

import re
import secrets
from importlib.resources import files
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado import template, web

from trainer.render.theme import css_variables
from trainer.serve.classroom.allowance import Allowance
from trainer.serve.pool import FullError, Pool, Visitor
from trainer.serve.voila import ChannelsHandler, ShutdownHandler
from trainer.store.classroom.admission import (
    NearNameError,
    hashed,
    join,
    readmit,
    recognise,
    sign_out,
)
from trainer.store.classroom.classes import ClassRow, find_class
from trainer.store.database import Database
from trainer.store.errors import ClassError, PlayerError, StoreError

_PAGE = template.Template((files(__package__) / "form.html").read_text("utf-8"))
COOKIE = "bj-"
_RETRY_SECONDS = 4
# A whole room may be behind one address, so its allowances are large.
_JOINS_BY_BROWSER = Allowance(burst=4, seconds=300)
_JOINS_BY_ADDRESS = Allowance(burst=100, seconds=20)
_WRONG_BY_ADDRESS = Allowance(burst=60, seconds=2)  # class codes and passes
_NEAR_BY_BROWSER = Allowance(burst=6, seconds=120)  # each may show a name from the roster
_NEAR_BY_ADDRESS = Allowance(burst=100, seconds=20)
_SIGNED_OUT = (
    "You are no longer signed in on this device. Your teacher has removed you, or you have signed "
    "in on another. To get back to your work, ask your teacher for a pass."
)
_LOCAL = re.compile(r"localhost|127(\.\d+){3}|\[::1\]")


class Refusal(web.HTTPError):
    """An error that is shown as a page of ours, with a form if there is a way on."""

    def __init__(self, status: int, title: str, words: str, form: str = "") -> None:
        super().__init__(status)
        self.page = {"title": title, "problem": words, "form": form}


class PageHandler(web.RequestHandler):
    """The base of a class's pages and forms. By itself it answers "not found"."""

    @property
    def database(self) -> Database:
        database: Database = self.settings["database"]
        return database

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "frame-ancestors 'none'")
        self.set_header("Referrer-Policy", "same-origin")

    def prepare(self) -> None:
        # So that a web page cannot reach a private server by rebinding its own name.
        local = _LOCAL.fullmatch(self.request.host_name)
        if not local and not self.settings["allow_remote_access"]:
            raise Refusal(403, "Not here", "This class is open only on the teacher's computer.")

    def get(self, *_: str) -> Any:
        raise Refusal(404, "Nothing here", "There is no such page.", "code")

    def show(
        self, title: str, form: str, problem: str = "", typed: str = "", listed: str = ""
    ) -> None:
        fields = {
            "title": title,
            "form": form,
            "problem": problem,
            "typed": typed,
            "listed": listed,
        }
        self.finish(
            _PAGE.generate(**fields, variables=css_variables(), xsrf_form_html=self.xsrf_form_html)
        )

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", [None, None])[1]
        if status_code == 503 or isinstance(error, StoreError):
            self.set_header("Refresh", _RETRY_SECONDS)
        if isinstance(error, Refusal):
            self.show(**error.page)
        elif isinstance(error, StoreError):  # its words hold a path of the teacher's computer
            self.show(
                "Sorry", "", "The class's database is down or cannot be used. Tell your teacher."
            )
        else:
            self.show("Sorry", "", "That did not work. Allow cookies, and open the link again.")

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        # Tornado would log the address, which may hold the teacher's key.
        if isinstance(error, StoreError):
            self.settings["voila"].log.error("%s", error)
        elif not isinstance(error, web.HTTPError):
            self.settings["voila"].log.error("A page failed", exc_info=(kind, error, trace))

    def named_class(self, code: str) -> ClassRow:
        found = find_class(self.database, code.upper())
        # Someone else's guessing must not shut out those who are already in.
        if not (found and self._is_known_in(found)):
            self.require(_WRONG_BY_ADDRESS, self.address, "wrong codes")
        if found:
            return found
        _WRONG_BY_ADDRESS.spend(self.address)
        raise Refusal(404, "No such class", "Check the link or the code with your teacher.", "code")

    def _is_known_in(self, row: ClassRow) -> bool:
        keys = (self.get_argument("key", ""), self.secret(f"teacher-{row.code}"))
        if any(secrets.compare_digest(hashed(key), hashed(row.teacher_key)) for key in keys):
            return True
        return recognise(self.database, row.code, self.secret(row.code)) is not None

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    def require(self, allowance: Allowance, key: str, what: str) -> None:
        if allowance.used_up(key):
            words = f"There have been too many {what} from here. Wait a few minutes, and try again."
            raise Refusal(429, "Please wait", words)

    def remember(self, name: str, secret: str) -> None:
        self.set_cookie(COOKIE + name, secret, expires_days=365, httponly=True, samesite="Lax")
        self.redirect(self.request.path, status=303)

    def secret(self, name: str) -> str:
        return self.get_cookie(COOKIE + name) or ""

    async def let_in(self, visitor: Visitor, call: str, *, always: bool = False) -> None:
        kernels: Pool = self.settings["pool"]
        try:
            page = await kernels.page_for(visitor, call, self.request.query, always=always)
        except FullError as error:
            raise Refusal(503, "The room is full", f"{error} This page will keep trying.") from None
        self.finish(page)


class CodeHandler(PageHandler):
    def get(self, *_: str) -> None:
        if code := re.sub("[^A-Za-z0-9]", "", self.get_argument("code", ""))[:20]:
            self.redirect(f"/class/{code.upper()}")
        else:
            self.show("Join a class", "code")


class StudentHandler(PageHandler):
    async def get(self, code: str = "", *_: str) -> None:
        row, asked = self.named_class(code), self.request.query_arguments
        secret = self.secret(row.code)
        student = recognise(self.database, row.code, secret)
        if "pass" in asked:
            self.show(row.name, "pass")
        elif not student:
            self.show(row.name, "name", _SIGNED_OUT if secret else "")
        elif "leave" in asked:
            self.show(row.name, "leave")
        else:
            await self.let_in(Visitor(student, hashed(secret)), f"student_page({student!r})")

    async def post(self, code: str) -> None:
        self.check_xsrf_cookie()
        row, asked = self.named_class(code), self.request.query_arguments
        form = "pass" if "pass" in asked else "name"
        typed = self.get_body_argument(form, "")
        student = recognise(self.database, row.code, self.secret(row.code))
        try:
            if "leave" in asked:
                if student:
                    sign_out(self.database, student)
                    await self.settings["pool"].sign_out(student)
                self.remember(row.code, "")
            elif form == "name" and student:
                # They are signed in already, and an old form must not make them someone new.
                self.redirect(self.request.path, status=303)
            elif form == "pass":
                self._readmit(row.code, typed)
            else:
                self._join(row.code, typed)
        except NearNameError as near:
            self.show(row.name, "near", typed=typed, listed=near.listed)
        except (ClassError, PlayerError) as error:
            self.set_status(400)
            self.show(row.name, form, str(error), typed[:100])

    def _readmit(self, code: str, typed: str) -> None:
        self.require(_WRONG_BY_ADDRESS, self.address, "wrong passes")
        try:
            self.remember(code, readmit(self.database, code, typed))
        except ClassError:
            _WRONG_BY_ADDRESS.spend(self.address)
            raise

    def _join(self, code: str, name: str) -> None:
        browser = self.get_cookie("_xsrf") or ""
        limits = ((_JOINS_BY_BROWSER, browser), (_JOINS_BY_ADDRESS, self.address))
        for allowance, key in limits:
            self.require(allowance, key, "new students")
        try:
            secret = join(self.database, code, name, self.get_body_argument("listed", None))
        except NearNameError:
            for allowance, key in ((_NEAR_BY_BROWSER, browser), (_NEAR_BY_ADDRESS, self.address)):
                self.require(allowance, key, "tries at a name")
                allowance.spend(key)
            raise
        for allowance, key in limits:
            allowance.spend(key)
        self.remember(code, secret)


class TeacherHandler(PageHandler):
    async def get(self, code: str = "", *_: str) -> None:
        row, given = self.named_class(code), self.get_argument("key", "")
        name = f"teacher-{row.code}"
        key = given or self.secret(name)
        if not secrets.compare_digest(hashed(key), hashed(row.teacher_key)):
            raise Refusal(403, "For the teacher", "Use the whole link that the command printed.")
        if given:  # off the address bar, which the projector shows
            self.remember(name, key)
        else:
            link = f"{self.settings['address']}/class/{row.code}"
            call = f"teacher_page({row.code!r}, {link!r})"
            await self.let_in(Visitor(row.code, hashed(key)), call, always=True)


class _Owned:
    """Lets only a page's holder reach its kernel. Voilà lets in anyone who knows the id."""

    async def prepare(self: Any, **options: Any) -> Any:
        kernel_id = self.path_kwargs["kernel_id"]
        holder = self.settings["pool"].holder(kernel_id)
        held = [hashed(c.value) for name, c in self.cookies.items() if name.startswith(COOKIE)]
        if holder is None or holder.secret_hash not in held:
            self.set_status(404)  # which also tells a page that its kernel has gone
            raise web.Finish  # Jupyter's error page cannot be drawn this early
        return await super().prepare(**options)  # type: ignore[misc]


class OwnKernel(_Owned, KernelHandler):
    pass


class OwnChannels(_Owned, ChannelsHandler):
    pass


class OwnShutdown(_Owned, ShutdownHandler):
    pass
