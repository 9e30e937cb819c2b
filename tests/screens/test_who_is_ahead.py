"""A family can see who is ahead."""

from datetime import timedelta

from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.quick import SWITCHES, Setup
from snake_game.look.wardrobe import LOOKS, choose_look
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.players import show_players
from snake_game.screens.replays import show_replays
from tests.conftest import TODAY
from tests.keeping import add_players, keep_clear, keep_round
from tests.screens.test_high_scores import row_of
from tests.test_puzzles import keys_of


def test_the_players_page_shows_each_ones_look_stars_and_streak(start):
    add_players("Ann")
    choose_look(LOOKS[1])
    keep_clear(STAGES[0], 2, 50)
    start("puzzle", 1).press(*keys_of("Home"))
    for days in (1, 2):
        keep_round(5, belongs_to=f"daily {TODAY - timedelta(days)}")
    add_players("Bo")
    page = start(show_players)
    assert row_of(page, "Ann") == ["Ann", "5", "2 days"]
    assert row_of(page, "Bo") == ["Bo", "0", "-", "playing"]
    (face,) = page.stamps(LOOKS[1].skin.face.name)
    assert abs(face.point[1] - page.find("Ann").point[1]) < 12
    assert len(page.stamps(LOOKS[0].skin.face.name)) == 2


def test_high_scores_shows_the_stars_of_someone_who_has_no_score(start, capsys):
    add_players("Ann")
    start("puzzle", 1).press(*keys_of("Home"), "Return", *keys_of("Heave-ho"))
    add_players("Bo")
    start("puzzle", 1).press(*keys_of("Home"))
    keep_clear(STAGES[0], 2, 50)
    page = start(show_high_scores)
    assert row_of(page, "Campaign, in stars")[1:] == ["2", "Bo", "2"]
    assert row_of(page, "Puzzles, in stars")[1:] == ["6", "Ann", "3"]
    page.press("Down", "Return", "Right")
    assert "Cleared: Bo 1, Ann 2" in page.texts
    assert "No scores" not in page.text
    start("scores")
    assert capsys.readouterr().out.startswith("You have 5 stars")


def test_a_table_under_the_stars_opens_as_itself(start):
    keep_clear(STAGES[0], 2, 50)
    keep_round(7)
    page = start(show_high_scores)
    page.press("Return")
    assert {"Table 1 of 1", "7"} <= set(page.texts)


def test_the_fullest_quick_game_is_named_whole_and_never_by_its_number(start):
    setup = Setup(dict.fromkeys(SWITCHES, True) | {"edges": "wrap"})
    keep_round(7, level=setup.level)
    page = start(show_high_scores)
    assert f"Quick: {setup.in_words}, speed 7" in page.text
    page.press("Return")
    assert f"Quick: {setup.in_words}, speed 7" in page.text
    assert "Quick: medium, 3 fruit" in start(show_replays).text


def test_a_check_of_a_quick_games_replay_does_not_name_its_number(start, capsys):
    start("replay", keep_round(7, level=Setup({}).level).path, "--check")
    assert capsys.readouterr().out.startswith("Quick game, speed 7: ")
