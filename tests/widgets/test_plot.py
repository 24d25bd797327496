import gzip

from plotly.offline import get_plotlyjs

from trainer.widgets.plot import Plot

BARS = [{"type": "bar", "x": [1], "y": ["<a>"], "text": ["1"]}], {"height": 200}


def test_a_figure_is_small_and_is_also_given_in_words():
    plot = Plot()
    plot.draw(BARS, 400)
    figure, words = plot.children
    assert len(repr(figure.get_state())) < 10_000
    assert (figure.figure["layout"]["width"], words.value) == (400, "<p>&lt;a&gt;: 1.</p>")


def test_the_kernel_sends_plotlys_script_in_pieces_when_asked(monkeypatch):
    plot, sent = Plot(), []
    figure = plot.prepare()
    monkeypatch.setattr(figure, "send", lambda message, buffers: sent.append((message, *buffers)))
    content = b""
    while not sent or len(content) < sent[-1][0]["size"]:
        plot._receive(figure, {"type": "script", "start": len(content)}, [])
        content += sent[-1][1]
    assert (len(sent) > 5, gzip.decompress(content).decode()) == (True, get_plotlyjs())
