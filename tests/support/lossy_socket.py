"""A page's websocket that loses chosen messages as it drops. A relay cuts only where chance says."""

import re


class LossySocket:
    """Make it before the page opens. Until it is told otherwise, it passes everything on."""

    def __init__(self, context):
        self._page_end = self._kernel_end = None
        self._held = None  # messages from the kernel, while they are kept from the page
        self._release_at = None
        context.route_web_socket(re.compile("/api/kernels/"), self._connect)

    def hold(self):
        """Keep back all that the kernel sends from now on."""
        self._held = []

    def has_held(self, text):
        return any(text in message for message in self._held)

    def drop(self, lose, until=b"request_states"):
        """Close the socket. Held messages are lost if `lose` says so. The others, and all that
        follow, arrive once the page has connected again and sent `until`.
        """
        self._held = [message for message in self._held if not lose(message)]
        self._release_at = until
        self._kernel_end.close()
        self._page_end.close(
            code=4000
        )  # after a clean close, Jupyter first asks if the kernel lives

    def _connect(self, page_end):
        self._page_end, self._kernel_end = page_end, page_end.connect_to_server()
        page_end.on_message(self._from_page)
        self._kernel_end.on_message(self._from_kernel)

    def _from_page(self, message):
        self._kernel_end.send(message)
        if self._release_at and self._release_at in message:
            held, self._held, self._release_at = self._held, None, None
            for each in held:
                self._page_end.send(each)

    def _from_kernel(self, message):
        if self._held is None:
            self._page_end.send(message)
        else:
            self._held.append(message)
