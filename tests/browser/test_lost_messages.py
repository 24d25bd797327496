"""A drop loses whatever was on its way. The page must end up whole all the same."""

import pytest
from playwright.sync_api import expect

from tests.support.lossy_socket import LossySocket
from tests.support.pages import button, click, felt, heatmap_labels, open_tab, verdict
from tests.support.servers import wait_until

GAVE_UP = b"comm_info_request"  # what Jupyter sends when the state of all widgets is 4 s late


@pytest.fixture
def socket(context):
    return LossySocket(context)


@pytest.fixture
def page(socket, table):
    """In the middle of a hand."""
    page = table("T T 6 T  T T 6 T K")
    click(page, "$5", "Deal")
    return page


def wait_for_held(page, socket, text):
    def held():
        page.wait_for_timeout(20)  # Playwright passes messages on only while it is called
        return socket.has_held(text)

    wait_until(held, f"the kernel has sent {text}")


def everything(message):
    return True


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")


@pytest.mark.parametrize("until", [b"request_states", GAVE_UP], ids=["quick", "slow"])
def test_a_lost_verdict_arrives_without_a_reload(page, socket, until):
    kernel = kernel_of(page)
    socket.hold()
    button(page, "Stand").click()
    wait_for_held(page, socket, b'"answered": "press"')
    socket.drop(everything, until)
    expect(verdict(page)).to_contain_text("hit")
    click(page, "Deal", "Hit")
    assert kernel_of(page) == kernel


def open_stats_unheard(page, socket):
    click(page, "Stand")
    socket.hold()
    open_tab(page, "Stats")
    wait_for_held(page, socket, b'"controls": {')  # the last of what opening a tab sends


@pytest.mark.parametrize("until", [b"request_states", GAVE_UP], ids=["quick", "slow"])
def test_a_tab_that_was_lost_whole_arrives_without_a_reload(page, socket, until):
    kernel = kernel_of(page)
    open_stats_unheard(page, socket)
    socket.drop(everything, until)
    expect(heatmap_labels(page)).to_have_text(["0/1"])
    assert kernel_of(page) == kernel


def test_a_tab_that_was_lost_in_part_is_loaded_again(page, socket):
    open_stats_unheard(page, socket)
    socket.drop(lambda message: b'"DropdownModel"' in message or b'"address"' in message)
    expect(heatmap_labels(page)).to_have_text(["0/1"])
    expect(page.get_by_label("Show", exact=True)).to_be_visible()
    open_tab(page, "Table")
    expect(felt(page)).to_be_visible()
    click(page, "Deal", "Hit")
