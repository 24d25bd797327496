"""A poor network on loopback: a TCP relay that counts, throttles and cuts."""

import socket
import threading
import time
from contextlib import contextmanager, suppress

_CHUNK = 16 * 1024


class Relay:
    def __init__(self, port):
        self._target, self._open = ("127.0.0.1", port), set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self.downloaded = 0  # bytes
        self.bytes_a_second = None  # towards the browser, for all connections together
        self._link, self._down_until = threading.Lock(), 0
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, seconds):
        """Break every connection, and refuse new ones for that long."""
        self._down_until = time.monotonic() + seconds
        for each in list(self._open):
            self._drop(each)

    def close(self):
        self._drop(self._listener)
        self.cut(0)

    def _drop(self, each):
        self._open.discard(each)
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if time.monotonic() < self._down_until:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._open |= {near, far}
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink, downwards):
        with suppress(OSError):
            while data := source.recv(_CHUNK):
                if downwards:
                    with self._link:
                        self.downloaded += len(data)
                        if self.bytes_a_second:
                            time.sleep(len(data) / self.bytes_a_second)
                sink.sendall(data)
        self._drop(source)
        self._drop(sink)


@contextmanager
def relay_to(server):
    relay = Relay(server.port)
    try:
        yield relay
    finally:
        relay.close()
