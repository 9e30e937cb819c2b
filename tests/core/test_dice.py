from snake_game.core.dice import Dice, new_seed


def test_a_seed_and_a_stream_name_an_order_for_good():
    assert Dice(1).shuffled("abcdef") == list("defcba")
    assert Dice(1, "monsters").shuffled("abcdef") == list("dafcbe")


def test_with_no_seed_no_two_dice_agree():
    assert Dice().shuffled(range(30)) != Dice().shuffled(range(30))


def test_new_seeds_differ_and_are_short_enough_to_type():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) > 1
    assert all(seed in range(10**9) for seed in seeds)
