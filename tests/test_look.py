"""The picture of a round, frame by frame."""

import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from snake_game.constants import FRAME_SECONDS, THEME_NAMES
from snake_game.core.color import channels, contrast
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.library import BUNDLED, find_level
from snake_game.look import art
from snake_game.look.themes import THEMES
from snake_game.look.wardrobe import LOOKS
from snake_game.screens.play.page import board_for
from tests import fakes
from tests.boards import heading_from

ROOM = "............. " * 3 + "ssssX........ " + "............. " * 2 + "o............"


def frames(game, seconds):
    for _ in range(round(seconds / FRAME_SECONDS)):
        game.wait(FRAME_SECONDS)
        yield


def place(game, name):
    return game.place_of(max(game.pictures(name), key=lambda shape: shape.size))


def corners(game, name):
    """Every corner of the shapes of that name, in cells."""
    board = board_for(game.level)
    origin = complex(*board.point(board.grid.floor[0]._replace(column=0, row=0)))
    points = (point for shape in game.pictures(name) for point in shape.outline)
    return [((point - origin) / board.cell_size).conjugate() for point in points]


def picture(game):
    return [shape.outline for shape in game.shapes("")]


@pytest.mark.parametrize("speed", [1, 7, 10, 30])
@pytest.mark.difference("Turtle draws the pieces")
def test_head_and_tail_glide_evenly_at_sixty_frames_a_second(glide, speed):
    game = glide(ROOM, "Right", speed=speed)
    ends = [
        (place(game, "head")[0], min(z.real for z in corners(game, "body")))
        for _ in frames(game, min(1.5, 6 / speed))
    ]
    for before, after in pairwise(ends):
        steps = (after[0] - before[0], after[1] - before[1])
        assert steps == pytest.approx((speed / 60,) * 2, abs=0.035)


@pytest.mark.difference("White squares")
def test_the_body_is_one_piece_through_bends_and_meals(glide):
    game = glide("...o... ...o... sssX... .......", "Up", speed=3)
    board = board_for(game.level)
    for key in ("Up", "Right", "Down", "Right", "Down"):
        game.press(key)
        for _ in frames(game, 1 / 3):
            links = game.pictures("body")
            for link, ahead in pairwise(links):
                # The middle of a link's front edge lies in the next one, or under the head.
                left, right = link.outline[len(link.outline) // 2 - 1 :][:2]
                joint = (left + right) / 2
                on_head = math.dist((joint.real, joint.imag), game.pictures("head")[0].middle)
                assert ahead.covers((joint.real, joint.imag)) or on_head < board.cell_size / 2
    assert game.score >= 2


def test_a_long_straight_body_is_drawn_whole_with_few_shapes(play):
    game = play("s" * 25 + "X" + "." * 9 + " " + "o".ljust(35, "."), "Right")
    game.steer("Right", "Down", *["Left"] * 15)
    assert game.board == ("." * 18 + "s" * 10 + "." * 7, "o" + "." * 11 + "X" + "s" * 15 + "." * 7)
    assert len(game.pictures("body")) < 12


def test_a_bend_is_round_and_the_tail_tapers(glide):
    game = glide(ROOM, "Up", speed=2)
    game.wait(0.5)
    body = corners(game, "body")
    pivot = 3.5 + 2.5j
    bend = [abs(z - pivot) for z in body if z.real > pivot.real + 0.1 and z.imag > pivot.imag + 0.1]
    assert max(bend) == pytest.approx(0.875, abs=0.01)
    widths = [max(abs(z.imag - 3) for z in body if x - 0.5 < z.real < x + 0.4) for x in (1, 2, 3)]
    assert 0 < widths[0] < widths[1] < widths[2]


@pytest.mark.difference("`onkey`, on the arrows")
def test_the_eyes_turn_with_the_key_and_not_with_the_tick(glide):
    def gaze():
        return heading_from(game.shapes("head")[-1].middle, game.pictures("pupils")[0].middle)

    game = glide(ROOM, "Right", speed=1)
    game.wait(0.1)
    before = gaze()
    game.press("Up")
    assert before == 0
    assert gaze() == 90


@pytest.mark.parametrize("obstacle", "#M")
@pytest.mark.parametrize("is_turned", [False, True])
def test_the_nose_touches_as_the_rules_find_the_crash_and_a_key_counts_until_then(
    glide, obstacle, is_turned
):
    game = glide(f"....#o# ssX.{obstacle}## ....###".replace("#o#", ".o#"), "Right", speed=2)
    game.wait(0.5 - 1.5 * FRAME_SECONDS)
    assert max(z.real for z in corners(game, "head")) == pytest.approx(3.45, abs=0.05)
    assert "GAME OVER" not in game.texts
    game.press(*["Down"] * is_turned)
    game.wait(2 * FRAME_SECONDS)
    assert ("GAME OVER" in game.texts) != is_turned


def test_a_death_bumps_the_head_back_and_then_the_page_is_still(glide):
    game = glide("ssX# o...", "Right")
    places = [place(game, "head")[0] for _ in frames(game, 0.5)]
    assert min(places) < 1.9
    assert max(places) == pytest.approx(2, abs=0.03)
    assert places[-1] == pytest.approx(2, abs=0.03)
    assert game.pictures("dead eyes")
    assert game.count_frames(1) <= 6


def test_a_monster_that_steps_onto_the_head_meets_it_halfway(glide):
    game = glide("ssX..M# o######", "Right")
    game.wait(1)
    assert "A monster got you" in game.texts
    assert place(game, "monster")[0] - place(game, "head")[0] == pytest.approx(1.1, abs=0.1)


@pytest.mark.parametrize(("piece", "name"), [("M", "monster"), ("F", "moving fruit")])
def test_a_wanderer_glides_in_one_tick_and_rests_in_the_next(glide, piece, name):
    game = glide(f"ssX......o {piece}.........", "Right")
    columns = [place(game, name)[0] for _ in frames(game, 0.3)]
    columns = [round(column - columns[0], 1) for column in columns]
    assert set(columns[:6]) == {0}
    assert set(columns[11:]) == {1}
    assert len(set(columns)) == 7
    assert columns == sorted(columns)


def test_the_snake_flows_into_one_teleporter_and_out_of_the_other(glide):
    game = glide("ssXT...T.... o...........", "Right", speed=2)
    game.wait(0.25)
    assert sorted(round(game.place_of(head)[0], 1) for head in game.pictures("head")) == [2.5, 7.5]
    game.wait(0.25)
    columns = [z.real for z in corners(game, "body")]
    assert max(x for x in columns if x < 5) == pytest.approx(3)
    assert min(x for x in columns if x > 5) == pytest.approx(7)


def test_a_pause_freezes_the_picture_and_play_goes_on_from_there(glide):
    game = glide(HARD, "Right")
    game.wait(0.15)
    frozen, head = picture(game), place(game, "head")
    game.press("space")
    assert game.count_frames(2) <= 11
    game.press("space")
    game.wait(1.19)
    assert picture(game) == frozen
    game.wait(0.03)
    assert 0 < place(game, "head")[0] - head[0] < 0.4


def test_a_meal_opens_the_mouth_pops_and_bulges_and_new_fruit_grows_in(glide):
    game = glide("ssssssX.....o....... ....................", "Right", speed=5)
    seen, sizes = {}, []
    for number, _ in enumerate(frames(game, 1.8)):
        for name in ("mouth", "pop"):
            seen.setdefault(name, []).extend([number] * bool(game.shapes(name)))
        seen.setdefault("+1", []).extend([number] * ("+1" in game.texts))
        sizes += [each.size for each in game.pictures("fruit") if game.place_of(each)[0] > 18]
    assert 30 < seen["mouth"][0] < 60 < seen["pop"][0] == seen["+1"][0] < 70
    assert seen["mouth"][-1] < 90 > seen["pop"][-1]
    assert sizes[0] < sizes[-1] / 2
    assert "+1" not in game.texts
    widest = max(corners(game, "body"), key=lambda z: z.imag)
    assert (widest.real, place(game, "head")[0]) == pytest.approx((12, 15), abs=0.1)
    assert widest.imag > 0.48


def test_the_teleporters_turn(glide):
    game = glide(HARD, "Right")
    swirls = {tuple(game.shapes("swirl")[0].outline) for _ in frames(game, 0.5)}
    assert len(swirls) >= 14


@pytest.mark.parametrize("drawing", ["ssXo #####"[:9], "ssXo.# ......"], ids=["win", "record"])
def test_a_win_and_a_record_are_celebrated_and_enter_does_not_wait(glide, drawing):
    game = glide(drawing, "Right")
    game.wait(0.5)
    assert game.shapes("confetti")
    game.press("Return")
    assert "to start" in game.text
    assert game.shapes("confetti") == []
    game.press("Right")
    game.wait(0.5)
    assert bool(game.shapes("confetti")) == ("YOU WIN" in game.texts)


@pytest.mark.parametrize("name", ["Classic", "Hard", "Pond", "Speedway", "Hourglass", "Lily pads"])
@pytest.mark.difference("The board fills the window")
def test_no_word_covers_the_board_before_in_a_pause_or_after(glide, name):
    game = glide(replace(find_level(name), speed=30))
    board = board_for(game.level).box
    for keys in ([], ["Up", "space"], ["space"]):
        game.press(*keys)
        game.wait(4 if keys == ["space"] else 0)
        for text in game.items(fakes.Text):
            _, bottom, _, top = text.box
            assert abs((bottom + top) / 2 - board.y) > (board.height + text.size) / 2, text
    assert "GAME OVER" in game.texts


@pytest.mark.parametrize("keys", [["Up"], ["Down"], ["Right"], ["Up", "Left"]])
def test_a_crash_into_any_wall_is_wholly_in_view(glide, keys):
    game = glide(CLASSIC, *keys)
    game.wait(3)
    ring = game.pictures("crash")[0].outline
    assert all(abs(z.real) < 300 and -243 < z.imag < 270 for z in ring)


def test_a_resized_window_keeps_the_picture_whole(glide):
    game = glide(ROOM, "Right", speed=1)
    game.wait(0.5)
    game.resize(1280, 720)
    game.wait(1)
    assert place(game, "head") == pytest.approx((5.5, 3), abs=0.05)


def test_every_theme_is_in_use_and_has_its_own_floor_walls_and_scenery(glide):
    assert {find_level(name).theme for name in BUNDLED} == set(THEME_NAMES) == set(THEMES)
    looks = []
    for name in THEME_NAMES:
        game = glide(replace(HARD, theme=name))
        colors = {fill.color for fill in game.items(fakes.Fill)}
        looks.append(colors | {stamp.shape for stamp in game.items(fakes.Stamp)})
        assert game.items(fakes.Stamp)
    assert all(one.isdisjoint(other) for one, other in combinations(looks, 2))


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def lightness(color, sight):
    """CIE's L*, from 0 to 100, as that eye sees it."""
    linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in channels(color)]
    seen = [max(0, min(1, sum(a * b for a, b in zip(row, linear, strict=True)))) for row in sight]
    return 116 * (0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2]) ** (1 / 3) - 16


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize("sight", SIGHTS.values(), ids=SIGHTS)
def test_snakes_monsters_and_fruit_differ_in_lightness_to_every_eye(theme, sight):
    for skin, *_ in LOOKS:
        colors = (skin.color, theme.monster, art.FRUIT_COLOR)
        for one, other in combinations(colors, 2):
            assert abs(lightness(one, sight) - lightness(other, sight)) >= 12, (one, other)
    for floor in theme.floor:
        for color in (theme.monster, art.FRUIT_COLOR, theme.wall):
            assert abs(lightness(color, sight) - lightness(floor, sight)) >= 18, color


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_snake_or_its_rim_stands_out_from_the_floor(theme):
    for skin, *_ in LOOKS:
        assert max(contrast(color, theme.floor[0]) for _, color in skin.stripes) >= 4


@pytest.mark.difference("A plain blue dot")
def test_classics_food_has_a_rim_that_stands_out_from_the_floor(glide):
    game = glide(CLASSIC)
    *_, rim, food = game.shapes("fruit")
    assert rim.size > food.size
    assert contrast(rim.color, "#000000") > 4.5 > contrast(food.color, "#000000")


def test_a_ghost_stays_faint_and_opens_no_dark_mouth(glide):
    game = glide("ssX..o.# " + "........ " * 9, "Right")
    game.wait(1.5)
    game.press("g", "Down")
    game.wait(0.05)
    seen = [(bool(game.shapes("ghost head")), game.shapes("mouth")) for _ in frames(game, 0.25)]
    assert seen == [(True, [])] * len(seen)
