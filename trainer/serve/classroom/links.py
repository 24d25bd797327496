"""The addresses that a class is reached at, and what the command prints."""

from __future__ import annotations

import io
import os
import shlex
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address

import segno

from trainer.store.classroom.classes import ClassRow
from trainer.store.location import without_passwords

EVERYWHERE = "0.0.0.0"


def is_private(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def lan_address() -> str:
    """This machine's address on the network that it would use by default."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket sends nothing. The address is one kept for documentation.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a network with no way out has no default route
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"


def address_of(host: str, port: int) -> str:
    shown = lan_address() if host in (EVERYWHERE, "::") else host
    return f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"


def teacher_link(address: str, row: ClassRow) -> str:
    return f"{address}/teacher/{row.code}?key={row.teacher_key}"


def opening_command(arguments: list[str]) -> str:
    """The command that was typed, with the flag that opens it to the room."""
    by_module = sys.argv[0].endswith("__main__.py")
    program = [sys.executable, "-m", "trainer"] if by_module else [sys.argv[0]]
    words = [*program, *(word for word in arguments if word != "--new-link"), "--host", EVERYWHERE]
    words = list(map(without_passwords, words))
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def announcement(address: str, row: ClassRow, host: str, arguments: list[str]) -> str:
    link = f"{address}/class/{row.code}"
    segno.make(link, micro=False).terminal(qr := io.StringIO(), compact=True, border=2)
    if is_private(host):
        reach = "Only this computer can open these. To open the class to the room, run:\n  "
        reach += opening_command(arguments)
    elif address.startswith("http://127."):
        reach = "No network was found. Join the students' network, and start again."
    else:
        reach = "Anyone on this network can reach the class, over plain HTTP."
    return (
        f"{row.name}, class code {row.code}\n{qr.getvalue()}"
        f"Student link: {link}\n"
        f"Teacher link: {teacher_link(address, row)}\n"
        f"Keep the teacher link secret. Ctrl+C stops the class.\n{reach}"
    )
