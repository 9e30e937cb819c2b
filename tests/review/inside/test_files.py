"""A program sees what it has written, and its real files stay as they were."""

import pytest

from snake_game.review.frame import ProgramEnd, copy_of

pytestmark = pytest.mark.display

NEW = "Path('new.txt').write_text('1')\n"
SHELF = "import shelve\nwith shelve.open(r'{}') as shelf: shelf['n'] = 5"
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
    "a list of files": (f"{NEW}sorted(os.listdir())", ["best.txt", "main.py", "new.txt"]),
    "a pattern": (f"{NEW}import glob\nglob.glob('n*.txt')", ["new.txt"]),
    "access": (f"{NEW}os.access('new.txt', os.R_OK)", True),
    "a saved module": ("Path('saved.py').write_text('n = 5'); import saved\nsaved.n", 5),
    "touch": ("Path('new.txt').touch()\nopen('new.txt').read()", ""),
    "a new folder": ("os.mkdir('saves'); Path('saves/a').touch()\nos.listdir('saves')", ["a"]),
    "removing": ("os.remove('best.txt')\nos.path.exists('best.txt')", False),
    "renaming": ("os.rename('best.txt', 'old.txt')\nopen('old.txt').read()", "7"),
    "a temporary file": ("import tempfile\ntempfile.TemporaryFile().write(b'12')", 2),
    "a database": ("import sqlite3\nsqlite3.connect('a.db').execute('vacuum').fetchall()", []),
    "a shelf": (f"{SHELF.format('best')}\nshelve.open('best')['n']", 5),
    "a full path is read": ("open(r'REAL/best.txt').read()", "7"),
    "a full path is written": (
        "open(r'REAL/best.txt', 'a').write('8')\nopen('best.txt').read()",
        "78",
    ),
    "a full path elsewhere": (
        "open(r'REAL/../far.txt', 'a').write('8')\nPath(r'REAL/../far.txt').read_text()",
        "98",
    ),
    "a new file elsewhere": ("open(r'REAL/../a', 'w')\nos.path.isfile(r'REAL/../a')", True),
    "its size": ("open(r'REAL/../far.txt', 'a').close()\nos.stat(r'REAL/../far.txt').st_size", 1),
    "its new size": ("Path(r'REAL/../a').write_text('123')\nos.stat(r'REAL/../a').st_size", 3),
    "an untouched file elsewhere": ("os.stat(r'REAL/../far.txt').st_size", 1),
    "a real folder": ("os.path.samestat(os.stat(r'REAL'), os.lstat(r'REAL'))", True),
    "the size by a descriptor": ("os.stat(os.open('best.txt', os.O_RDONLY)).st_size", 1),
    "a broken link": ("os.symlink('no', 'a')\nos.stat('a', follow_symlinks=False).st_size", 2),
    "what was removed stays away": (
        "far = Path('..', 'far' + '.txt'); far.read_text(); far.unlink()\nfar.open('a+').tell()",
        0,
    ),
    "a database by its address": (
        "import sqlite3\nsqlite3.connect('file:a?a=/../../../../../../../..?', uri=True).close()",
        None,
    ),
    "a new shelf": (f"{SHELF.format('best')}\nimport dbm\nlen(dbm.open('best', flag='n'))", 0),
    "a path that leads up": ("open('../far' + '.txt').read()", "9"),
    "a shelf by its full path": (f"{SHELF.format('REAL/best')}\nshelve.open('best')['n']", 5),
    "Python asks the system": ("import ctypes.util\nctypes.util.find_library('no such')", None),
    "a descriptor": ("open(os.open('best.txt', os.O_RDONLY), 'rb').read()", b"7"),
    "the null device": ("open(os.devnull, 'w').write('x')\nopen(os.devnull).read()", ""),
    "a folder that is there": ("os.makedirs('.', exist_ok=True)", None),
    "a shell command does nothing": (
        "os.system('echo > new.txt'), os.path.exists('new.txt')",
        (0, False),
    ),
    "a real folder that is there": ("os.makedirs(r'REAL', exist_ok=True)", None),
}
CHANGES = (
    "os.remove(r'REAL/best.txt')",
    "os.rename('best.txt', r'REAL/best.txt')",
    "os.mkdir(r'REAL/saves')",
    "os.open(r'REAL/best.txt', os.O_WRONLY | os.O_TRUNC)",
    "import shutil; shutil.rmtree(r'REAL/')",
    "import sqlite3; sqlite3.connect(r'REAL/a.db')",
    "import sqlite3; sqlite3.connect(r'file:REAL/a.db?mode=rwc', uri=True)",
    "os.chdir(r'REAL/'); os.remove('best.txt')",
)


@pytest.fixture(autouse=True)
def _nothing_changes(snippet):
    (best := snippet.folder / "best.txt").write_text("7")
    (far := snippet.folder.parent / "far.txt").write_text("9")
    yield
    assert (best.read_text(), far.read_text()) == ("7", "9")
    assert {file.name for file in snippet.folder.iterdir()} == {"best.txt", "main.py"}
    assert not far.with_name("a").exists()


@pytest.mark.parametrize("case", VALUES)
def test_files_seem_to_work_as_ever(snippet, case):
    source, value = VALUES[case]
    assert snippet.value(source.replace("REAL", str(snippet.folder))) == value


@pytest.mark.parametrize("file", ["'best.txt', 'r'", "'new.txt', 'w'", "os.devnull, 'w'"])
def test_the_options_of_open_are_kept(snippet, file):
    source = f"file = open({file}, -1, 'cp437', errors='ignore')\nfile.encoding, file.errors"
    assert snippet.value(source) == ("cp437", "ignore")


@pytest.mark.parametrize(("file", "mode"), [("saves/best.txt", "w"), ("new.txt", "r")])
def test_what_is_missing_fails_as_it_would_at_home(snippet, file, mode):
    message = snippet.ending(f"open({file!r}, {mode!r})").message
    assert message == f"FileNotFoundError: [Errno 2] No such file or directory: {file!r}"


def test_a_frame_lists_the_files_that_were_opened_but_no_code(snippet):
    frame = snippet.last_frame(
        "open('best.txt'); open('main.py'); open('new.txt', 'w'); open('a.pyw', 'w')"
    )
    assert frame.files == [str(snippet.folder / name) for name in ("best.txt", "new.txt")]


@pytest.mark.parametrize("source", CHANGES)
def test_any_other_change_of_a_real_file_is_stopped_first(snippet, source):
    ending = snippet.ending(source.replace("REAL", str(snippet.folder)))
    assert ending._replace(message="") == ProgramEnd("unsupported", "", "main.py:2")
    assert ending.message.endswith("kept from the real file, so the review stopped it.")


def test_an_error_names_the_real_path(snippet):
    message = snippet.ending("Path(__file__).with_name('no.txt').read_text()").message
    assert message.endswith(repr(str(snippet.folder / "no.txt")))


def test_what_is_left_open_is_written_at_the_end(snippet):
    snippet.last_frame("""
        import atexit
        sys.held = closed, broken, left_open = [open(name, "w") for name in "abc"]
        closed.close(); broken.write("lost"); os.close(broken.fileno())
        atexit.register(left_open.write, "12")
    """)
    copies = [copy_of(snippet.folder / name, snippet.scratch) for name in "abc"]
    assert [file.read_text() for file in copies] == ["", "", "12"]


def test_another_program_is_not_started(snippet):
    ending = snippet.ending("import subprocess; subprocess.run([sys.executable, '-c', ''])")
    assert ending.message == "Your program starts another program, so the review stopped it."


def test_windows_plays_no_sound(snippet, tmp_path):
    (tmp_path / "winsound.py").write_text("PlaySound = Beep = MessageBeep = lambda *_: 'noise'")
    before = f"import sys; sys.path.insert(0, {str(tmp_path)!r})"
    source = "from winsound import *\nPlaySound('a.wav', 0), Beep(440, 9), MessageBeep()"
    assert snippet.value(source, before=before) == (None, None, None)


def test_a_file_elsewhere_is_copied_only_to_be_written(snippet):
    far, deep = snippet.folder.parent / "far.txt", snippet.folder.parent / "b" / "c" / "d"
    deep.parent.mkdir(parents=True)
    # Split in two, so that the copy does not begin with the file for being named in the program.
    snippet.last_frame(f"open({str(far)!r}); open({str(deep)!r}, 'w')".replace(".txt", "' '.txt"))
    assert [copy_of(file, snippet.scratch).exists() for file in (far, deep)] == [False, True]
    assert not deep.exists()


def test_on_windows_an_address_has_a_slash_before_its_drive(snippet):
    source = """
        from snake_game.review.inside import files; import types
        files.sys = types.SimpleNamespace(platform="win32")
        sys.audit("sqlite3.connect", "file:///X../a.db")
    """
    assert snippet.ending(source) == ProgramEnd("exit")
