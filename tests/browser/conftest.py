"""The page in Chromium, against a real server on 127.0.0.1 whose match clock the test sets."""

import shutil
import time

import pytest

from snake_game.arcade.moles.rules import matchmaker
from snake_game.arcade.moles.rules.messages import Play
from snake_game.arcade.moles.rules.rulebook import RULEBOOK
from snake_game.arcade.moles.rules.tempo import PlannedMole
from tests.arcade.moles.conftest import server, steady, store, wifi  # noqa: F401 - fixtures
from tests.arcade.moles.players import enrol
from tests.browser.visitor import PHONE, Visitor, go_to
from tests.display.conftest import desktop, display, launch  # noqa: F401 - fixtures

# Chromium would call its makers in the background.
OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture(scope="package")
def chromium():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or pytest.fail("chromium is not on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture(autouse=True)
def short_rests(request, monkeypatch):
    """A test that is not about double taps need not wait so long at each screen."""
    # On a busy machine, the second tap that gives up may take a while.
    monkeypatch.setitem(RULEBOOK, "asking_seconds", 600)
    if "patient_fingers" not in request.fixturenames:
        monkeypatch.setitem(RULEBOOK, "double_tap_seconds", 0)
        monkeypatch.setitem(RULEBOOK, "calm_seconds", 0)


@pytest.fixture
def patient_fingers():
    """Ask for this to keep the page's own times."""


@pytest.fixture
def run_clock(server):  # noqa: F811
    """`run_clock()` lets the server's match clock run on by itself."""
    return lambda: setattr(server, "began_at", time.monotonic())


@pytest.fixture
def visit(chromium):
    """`visit(server)` opens the page on a phone of its own. No page may report an error."""
    visitors = []

    def visit(host, device=PHONE, beside=None):
        """The host may be a proxy. With `beside`, this is another tab of that visitor's browser."""
        options = {"ignore_https_errors": True, **device}
        context = beside.page.context if beside else chromium.new_context(**options)
        visitors.append(Visitor(context.new_page(), host.page_address))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def match(visit, server, monkeypatch):  # noqa: F811
    """Ann, at the page, against Bob. The moles stay up for long enough on a busy machine."""

    def match(*holes, items=(), device=PHONE, through=None):
        plan = [PlannedMole(0, 55.0, hole) for hole in holes]
        monkeypatch.setattr(matchmaker, "plan_moles", lambda _: plan)
        enrol(server.store, "Ann", owned=items, equipped=items)
        ann = visit(through or server, device).open().log_in("Ann")
        ann.tap("Play", "Random match")
        (bob := server.player("Bob", owned=items, equipped=items)).send(Play())
        ann.see("Get ready")
        go_to(server, 0)
        ann.wait_until(f"#hole-{holes[0]}[data-scene=up]")
        return ann, bob

    return match
