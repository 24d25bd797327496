"""Limits for a server on Windows, where the event loop waits in `select`.

That call takes at most 512 sockets, and one more ends the server. Ctrl+C does not interrupt it.
"""

import sys

HERE = sys.platform == "win32"

# An open page keeps 7 sockets in the loop: its websocket, five to its kernel, and one for asking
# its status. That leaves room for thirty browsers that are loading, with five more each.
MOST_PAGES = 50
IDLE_SECONDS = 4  # before those five are closed; longer than a page waits between questions
WAKE_MILLISECONDS = 500  # Ctrl+C is noticed only when the loop wakes
