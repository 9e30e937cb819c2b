import subprocess

import pytest

from snake_game.core.fault import Fault
from snake_game.core.storage.database import bytes_of, in_memory, transaction
from tests.keeping import python

FIRST = ("CREATE TABLE pets (name TEXT)",)
SECOND = ("ALTER TABLE pets ADD COLUMN legs INTEGER DEFAULT 0",)
THIRD = ("UPDATE pets SET legs = 4",)
STUCK_IN_A_MIGRATION = """
import pathlib, sys, time
from snake_game.core.storage.database import transaction

def last_step():
    yield "PRAGMA cache_size = 1"
    yield "UPDATE pets SET name = zeroblob(500000)"
    print("written, not committed", flush=True)
    time.sleep(60)

with transaction(pathlib.Path(sys.argv[1]), [(), ["ALTER TABLE pets ADD legs"], last_step()]):
    pass
"""


@pytest.fixture
def file(tmp_path):
    with in_memory([FIRST]) as store:
        store.execute("INSERT INTO pets VALUES ('Rex')")
        (tmp_path / "pets.db").write_bytes(bytes_of(store))
    return tmp_path / "pets.db"


def pets(file, *schema):
    with transaction(file, schema) as store:
        return store.execute("SELECT * FROM pets").fetchall()


def test_an_older_file_takes_the_steps_that_it_lacks_once(file):
    assert pets(file, FIRST, SECOND, THIRD) == pets(file, FIRST, SECOND, THIRD) == [("Rex", 4)]
    with pytest.raises(Fault, match="newer version"):
        pets(file, FIRST, SECOND)


def test_a_step_that_fails_undoes_those_before_it(file):
    before = file.read_bytes()
    with pytest.raises(Fault, match="no such table"):
        pets(file, FIRST, SECOND, ["DROP TABLE cats"])
    assert file.read_bytes() == before


def test_a_migration_that_is_killed_halfway_loses_nothing(file):
    before = file.stat().st_size
    with python(STUCK_IN_A_MIGRATION, str(file), stdout=subprocess.PIPE) as game:
        assert game.stdout.readline()
        size_halfway = file.stat().st_size
        game.kill()
        game.stdout.read()
    assert size_halfway > before
    assert pets(file, FIRST) == [("Rex",)]
    assert pets(file, FIRST, SECOND, THIRD) == [("Rex", 4)]
