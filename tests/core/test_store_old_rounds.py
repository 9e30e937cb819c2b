"""Two files of 3.0.0 or before, whose rows have no stamps and whose ids may clash, are merged."""

import pytest

from snake_game.core.replays.replay import Ending
from snake_game.core.storage.merging import FileRows
from snake_game.core.storage.score_merging import FIRST_TIME, OTHER_ID, merge_scores

TABLES = ("rounds", "gifts", "chosen", "old_files", "gone", "players", "merges")
ROUND = {"player": 1, "date": "2026-01-31", "game": "snake", "map": "a", "part": "", "score": 3}
ROUND |= {"file": "", "ending": "wall", "changed": 0}


def file_of(rounds, is_whole=True):
    """`rounds` has, by id, what differs from ROUND."""
    tables = {name: {} for name in TABLES}
    tables["players"][1] = {"id": 1, "name": "Ann", "changed": 0}
    tables["rounds"] = {key: ROUND | {"id": key} | facts for key, facts in rounds.items()}
    return FileRows(tables, is_whole)


def merged(first, second, is_whole=True):
    return merge_scores([file_of({}), file_of(first, is_whole), file_of(second)])["rounds"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(({}, {fact: "other"}) for fact in ("date", "game", "map", "part")),
        ({}, {"score": 4}),
        ({"file": "a.txt"}, {"file": "b.txt"}),
    ],
)
def test_two_rounds_with_one_number_both_stay(one, other):
    rounds = merged({1: one}, {1: other})
    assert rounds[1] == ROUND | {"id": 1} | one
    assert rounds[1 + OTHER_ID] == ROUND | {"id": 1 + OTHER_ID} | other


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        (1, {}, {}),
        (1, {"file": "a.txt"}, {"file": "a.txt", "score": 4}),
        (1, {"file": "a.txt"}, {"score": 4}),
        (1, {"score": 4}, {"file": "a.txt"}),
        (FIRST_TIME, {}, {"date": "2026-02-01"}),
    ],
    ids=["the same", "continued", "pruned in one", "pruned in the other", "its id is a time"],
)
def test_one_round_in_both_files_is_the_firsts(key, one, other):
    assert merged({key: one}, {key: other}) == {key: ROUND | {"id": key} | one}


@pytest.mark.parametrize("order", [1, -1])
def test_a_round_that_has_ended_in_either_file_is_over(order):
    files = [{1: {"file": "a.txt", "ending": Ending.UNFINISHED}}, {1: {"file": "a.txt"}}]
    assert merged(*files[::order])[1]["ending"] == "wall"


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ({2: {}}, {1: {}, 2: {}, 3: {}}, {2, 3}),
        ({2: {}}, {1: {"changed": 1}, 2: {}}, {1, 2}),
        ({2: {"changed": 1}}, {1: {}, 2: {}}, {1, 2}),
        ({}, {1: {}, 2: {}}, {1, 2}),
    ],
    ids=["deleted", "changed since", "no old round in common", "no round at all"],
)
def test_a_round_counts_as_deleted_only_if_the_first_has_a_later_old_one(first, second, kept):
    assert set(merged(first, second)) == kept


def test_what_a_damaged_file_lacks_was_not_deleted():
    assert set(merged({2: {}}, {1: {}, 2: {}}, is_whole=False)) == {1, 2}
