"""The floor for figures: a static page that fetches Plotly's script and draws what it is given."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from trainer.widgets.plotly_script import packed_script

_PAGE = b"""<!doctype html><meta charset="utf-8"><button>Draw</button><div id="graph"></div>
<script>
  document.querySelector("button").onclick = async () => {
    if (!window.Plotly) {
      const script = document.head.appendChild(document.createElement("script"));
      await new Promise((onload) => Object.assign(script, { onload, src: "plotly.js" }));
    }
    Plotly.react("graph", figure.data, figure.layout, { displayModeBar: false });
  };
</script>"""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        script = self.path == "/plotly.js"
        self.send_response(200)
        self.send_header(
            "Content-Type", "text/javascript; charset=utf-8" if script else "text/html"
        )
        if script:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(packed_script() if script else _PAGE)

    def log_message(self, *_):
        pass


@contextmanager
def static_page():
    """Gives its address. Set `window.figure` there, then press the button."""
    packed_script()
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
