"""A runaway is stopped, and a program that keeps within the limits is not."""

import pytest

from snake_game.review.frame import Order, ProgramEnd
from tests.review.inside.snippet import send

pytestmark = pytest.mark.display

LIMITS = "from snake_game.review.inside import limits"
TOO_BIG = "used over a gigabyte of memory"
ENDINGS = {
    "too much memory": ("bytes(2**30)", ProgramEnd("stuck", TOO_BIG, "main.py:2")),
    "a million characters": ("print('x' * 999_999)", ProgramEnd("exit")),
    "one more, on either stream": (
        "print('x' * 999_999)\nprint(file=sys.stderr)",
        ProgramEnd("stuck", "printed without end", "main.py:3"),
    ),
    "more, with a rest between": (
        "for _ in 1, 2: print('x' * 999_999); time.sleep(1)",
        ProgramEnd("exit"),
    ),
    "four seconds of work, and four more after a rest": (
        f"{LIMITS}\nfor spent in 4, 8:\n"
        "  limits.process_time = lambda: spent; time.sleep(1); threading.Event().wait(0.1)",
        ProgramEnd("exit"),
    ),
    "work with no rest": (
        f"{LIMITS}\nlimits.process_time = lambda: 99; exec('while True: pass')",
        ProgramEnd("stuck", "ran for 5 seconds without drawing or sleeping", "main.py:3"),
    ),
}


@pytest.mark.parametrize("case", ENDINGS)
def test_the_ending_says_which_limit_and_where(snippet, case):
    source, ending = ENDINGS[case]
    assert snippet.ending(source) == ending


def test_printing_seems_to_work(snippet):
    assert snippet.value("sys.stdout.reconfigure(encoding='utf-8')\nsys.stdout.write('four')") == 4


def test_the_streams_have_all_that_a_terminals_have(snippet):
    source = """
        import io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8"); print("a")
        sys.stderr.buffer.write(b"four"), sys.stdout.fileno(), sys.stdout.isatty()
    """
    assert snippet.value(source) == (4, 1, False)


def test_on_a_mac_the_peak_of_memory_is_watched(snippet):
    ending = snippet.ending("""
        import resource, types
        resource.getrusage = lambda _: types.SimpleNamespace(ru_maxrss=2**30 + 1)
        sys.platform = "darwin"; threading.Event().wait(2)
    """)
    assert ending.message == TOO_BIG


@pytest.mark.parametrize("error", ["ValueError", "OSError"])
def test_it_runs_on_a_system_that_refuses_a_limit_of_memory(snippet, error):
    before = f"import resource\ndef refuse(*_): raise {error}\nresource.setrlimit = refuse"
    assert snippet.ending("pass", before=before) == ProgramEnd("exit")


def test_it_does_not_outlive_the_review(snippet):
    with snippet.started("os.getppid = lambda: 0; threading.Event().wait(2)") as process:
        send(process, Order())
        assert process.stdout.readline() == b""
        assert process.wait() == 1


@pytest.mark.parametrize(
    ("state", "is_running"), [("WAIT_TIMEOUT", True), ("WAIT_OBJECT_0", False)]
)
def test_on_windows_a_handle_tells_whether_the_review_still_runs(snippet, state, is_running):
    source = f"""
        {LIMITS}; import types
        winapi = types.SimpleNamespace(SYNCHRONIZE=1 << 20, WAIT_TIMEOUT=258, WAIT_OBJECT_0=0)
        winapi.OpenProcess = lambda *asked: asked
        states = {{((winapi.SYNCHRONIZE, False, 77), 0): winapi.{state}}}
        winapi.WaitForSingleObject = lambda *asked: states[asked]
        limits.sys, sys.modules["_winapi"] = types.SimpleNamespace(platform="win32"), winapi
        limits._peak_bytes = lambda: 0
        limits._watch_over(77)()
    """
    assert snippet.value(source) is is_running


@pytest.mark.parametrize(("peak", "message"), [(2**30, ""), (2**30 + 1, TOO_BIG)])
def test_on_windows_the_peak_of_memory_is_watched(snippet, peak, message):
    ending = snippet.ending(f"""
        import ctypes, struct, types
        looks = threading.Semaphore(0)
        def tell(process, counters, size):
            if process.value == ctypes.c_void_p(-1).value and size >= struct.calcsize("2I8N"):
                struct.pack_into("2IN", counters, 0, size, 0, {peak})
            looks.release()
        psapi = types.SimpleNamespace(GetProcessMemoryInfo=tell)
        ctypes.windll, sys.platform = types.SimpleNamespace(psapi=psapi), "win32"
        for _ in 1, 2: looks.acquire(timeout=2)
    """)
    assert ending.message == message


def test_any_character_can_be_printed(snippet):
    assert snippet.ending("print(chr(0x1F40D), chr(0xD800))") == ProgramEnd("exit")
