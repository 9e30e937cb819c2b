"""Progress belongs to a player, and outlasts what the scores outlast."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.campaign import STAGES
from snake_game.core.storage import players
from snake_game.core.storage.progress import Clear, Progress, progress_of, store_clear
from snake_game.core.storage.salvage import PAGE_BYTES
from snake_game.core.storage.score_file import score_file, take_repair_notice

FIRST = STAGES[0]


def having(numbers, stars=3):
    return Progress({STAGES[number - 1].name: Clear(stars, 100) for number in numbers})


@pytest.mark.parametrize(
    ("cleared", "opened", "following"),
    [
        ([], [1], 1),
        ([1], [1, 2, 3], 2),
        ([1, 3], [1, 2, 3, 4, 5], 4),
        ([n for n in range(1, 31) if n != 9], list(range(1, 31)), 9),
        (range(1, 31), list(range(1, 31)), None),
    ],
)
def test_a_clear_opens_the_next_two(cleared, opened, following):
    progress = having(cleared)
    assert [stage.number for stage in STAGES if not progress.why_locked(stage)] == opened
    assert progress.next_stage == (following and STAGES[following - 1])


def test_progress_follows_a_rename_even_in_the_middle_of_a_round():
    players.switch_to("Ann")
    in_another_game = players.current_player()
    store_clear(in_another_game, FIRST, Clear(1, 900))
    players.rename_player("Ann", "Anna")
    store_clear(in_another_game, STAGES[1], Clear(2, 500))
    assert (progress_of("Anna").stars_in(STAGES), progress_of("Ann").clears) == (3, {})
    players.switch_to("Bo")
    with pytest.raises(Fault, match="Anna has stars"):
        players.remove_player("Anna")


def test_games_that_store_at_once_keep_the_best_and_lose_none():
    player = players.current_player()
    clears = [(FIRST, Clear(3, 300)), (FIRST, Clear(1, 900)), (STAGES[1], Clear(2, 500))]
    with ThreadPoolExecutor() as games:
        list(games.map(lambda each: store_clear(player, *each), clears))
    assert progress_of("Player").clears == {FIRST.name: (3, 300), STAGES[1].name: (2, 500)}


def test_the_clears_in_a_damaged_file_are_carried_over_with_their_player():
    store_clear(players.Player("Зоя"), FIRST, Clear(2, 500))
    whole = score_file().read_bytes()
    pages = [whole[start : start + PAGE_BYTES] for start in range(0, len(whole), PAGE_BYTES)]
    left = [page if FIRST.name.encode() in page else bytes(PAGE_BYTES) for page in pages]
    score_file().write_bytes(b"".join(left))
    assert progress_of("Зоя").clears == {FIRST.name: (2, 500)}
    assert "Зоя" in players.player_names()
    assert "damaged" in take_repair_notice()
