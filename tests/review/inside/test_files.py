"""A program sees what it has written, and its real files stay as they were."""

import pytest

from snake_game.review.frame import Ending

pytestmark = pytest.mark.display

NEW = "Path('new.txt').write_text('1')\n"
VALUES = {
    "a file is read": ("open('best.txt').read()", "7"),
    "writing": ("open('best.txt', 'w').write('8')\nopen('best.txt').read()", "8"),
    "adding": ("for n in '89': open('best.txt', 'a').write(n)\nopen('best.txt').read()", "789"),
    "updating": ("open('best.txt', 'r+').write('8')\nopen('best.txt', 'rb').read()", b"8"),
    "creating": ("open('new.txt', 'x').write('1')\nopen('new.txt').read()", "1"),
    "by another path": (f"{NEW}open('../game/new.txt').read()", "1"),
    "a new file exists": (f"{NEW}os.path.exists('new.txt')", True),
    "a new file is a file": (f"{NEW}os.path.isfile('new.txt')", True),
    "a new file has a size": (f"{NEW}os.stat(Path('new.txt')).st_size", 1),
    "an old file has a size": ("os.stat('best.txt').st_size", 1),
    "a link is not followed": ("os.stat('link', follow_symlinks=False).st_size", len("nowhere")),
    "a descriptor": ("open(os.open('best.txt', os.O_RDONLY), 'rb').read()", b"7"),
    "the null device": ("open(os.devnull, 'w').write('x')\nopen(os.devnull).read()", ""),
    "a folder that is there": ("os.makedirs('.', exist_ok=True)", None),
    "a shell command does nothing": ("os.system('echo > new.txt')", 0),
}
CHANGES = {
    "os.remove('best.txt')": "best.txt",
    "os.rename('best.txt', 'old.txt')": "best.txt",
    "os.mkdir('saves')": "saves",
    "os.open('best.txt', os.O_WRONLY | os.O_TRUNC)": "best.txt",
}


@pytest.fixture(autouse=True)
def _nothing_changes(snippet):
    (snippet.folder / "best.txt").write_text("7")
    (snippet.folder / "link").symlink_to("nowhere")
    yield
    assert (snippet.folder / "best.txt").read_text() == "7"
    assert {file.name for file in snippet.folder.iterdir()} == {"best.txt", "link", "main.py"}


@pytest.mark.parametrize("case", VALUES)
def test_files_seem_to_work_as_ever(snippet, case):
    source, value = VALUES[case]
    assert snippet.value(source) == value


@pytest.mark.parametrize("file", ["'best.txt', 'r'", "'new.txt', 'w'", "os.devnull, 'w'"])
def test_the_options_of_open_are_kept(snippet, file):
    source = f"file = open({file}, -1, 'cp437', errors='ignore')\nfile.encoding, file.errors"
    assert snippet.value(source) == ("cp437", "ignore")


@pytest.mark.parametrize(("file", "mode"), [("saves/best.txt", "w"), ("new.txt", "r")])
def test_what_is_missing_fails_as_it_would_at_home(snippet, file, mode):
    message = snippet.ending(f"open({file!r}, {mode!r})").message
    assert message == f"FileNotFoundError: [Errno 2] No such file or directory: {file!r}"


def test_a_frame_lists_the_files_that_were_opened_but_no_code(snippet):
    frame = snippet.last_frame("open('best.txt'); open('main.py'); open('new.txt', 'w')")
    assert frame.files == [str(snippet.folder / name) for name in ("best.txt", "new.txt")]


@pytest.mark.parametrize("source", CHANGES)
def test_any_other_change_is_stopped_first(snippet, source):
    what = f"changes {CHANGES[source]} in a way that cannot be kept from the real file"
    message = f"Your program {what}, so the review stopped it."
    assert snippet.ending(source) == Ending("unsupported", message, "main.py:2")


def test_what_is_left_open_is_written_at_the_end(snippet):
    snippet.last_frame("""
        import atexit
        sys.held = closed, broken, left_open = [open(name, "w") for name in "abc"]
        closed.close(); broken.write("lost"); os.close(broken.fileno())
        atexit.register(left_open.write, "12")
    """)
    assert {file.read_text() for file in snippet.scratch.iterdir()} == {"", "12"}


def test_another_program_is_not_started(snippet):
    ending = snippet.ending("import subprocess; subprocess.run([sys.executable, '-c', ''])")
    assert ending.message == "Your program starts another program, so the review stopped it."


def test_windows_plays_no_sound(snippet, tmp_path):
    (tmp_path / "winsound.py").write_text("PlaySound = Beep = MessageBeep = lambda *_: 'noise'")
    before = f"import sys; sys.path.insert(0, {str(tmp_path)!r})"
    source = "from winsound import *\nPlaySound('a.wav', 0), Beep(440, 9), MessageBeep()"
    assert snippet.value(source, before=before) == (None, None, None)
