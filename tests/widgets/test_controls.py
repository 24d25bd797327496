from trainer.render.markup import markup
from trainer.widgets.controls import html


def test_a_plain_string_is_shown_as_text_and_markup_as_html():
    widget = html(value="<b>Ann & Bob</b>")
    assert widget.value == "&lt;b&gt;Ann &amp; Bob&lt;/b&gt;"
    widget.value = markup("<b>{}</b>", "<i>")
    widget.value += "<u>"
    assert widget.value == "<b>&lt;i&gt;</b>&lt;u&gt;"
