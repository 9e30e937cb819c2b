"""All eight steps on one game, and the proof that the model is judged as a real program is."""

import pytest

from snake_game.review.verdicts import Step
from snake_game.review.ways import LEFT, RIGHT, UP
from tests.review.planting import findings_of, plant, signs
from tests.review.trials.model import FOOD, Game
from tests.review.trials.reviewing import session_of
from tests.review.trials.variants import ROCKY, game, nothing, unguarded

# The signs, the model, and the edits that make the same game of `programs/lecture`.
TWINS = {
    "sound": ("GGGGGGGG", Game, {}),
    "a deadly rock": (
        "GGGGGGGG",
        ROCKY,
        {
            "if abs(worm": "if worm.head.distance(rock) < 15 or abs(worm",
            "apple = Apple()": "rock = Apple(); import random; random.randint(-1, 1)\n"
            "rock.goto(-200, 200)\napple = Apple()",
        },
    ),
    "the body stays": ("GX??????", game(follow=nothing), {" - 1, 0, -1)": " - 1, 0)"}),
    "no guard": ("GGXGGGGG", game(press=unguarded), {"!= 180": "!= 1"}),
    "food beyond the wall": ("GGGXGGGG", game(spread=300), {"(-280, 280)": "(-300, 300)"}),
    "hidden food": (
        "GGGX?G??",
        game(looks={FOOD: {"is_shown": False}}),
        {'self.color("red")': "self.hideturtle()"},
    ),
    "no clear": ("GGGGXGG?", game(clear=nothing), {".clear()": ".clear"}),
    "no bottom wall": (
        "GGGGGXGG",
        game(walls=dict.fromkeys((RIGHT, UP, LEFT), 280)),
        {"ycor() < -2": "ycor() < -92"},
    ),
    "no bite": ("GGGGGGXG", game(hit_tail=nothing), {"(part) < 10": "(part) < 0"}),
    "a long snake and no bite": (
        "GGGGGGXG",
        game(row=range(0, -101, -20), hit_tail=nothing),
        {"(0, -20, -40)": "range(0, -101, -20)", "(part) < 10": "(part) < 0"},
    ),
    "not saved": ("GGGGGGGX", game(save=nothing), {"FILE.write_text(str(self.best))": "pass"}),
}


def findings_for(game):
    with session_of(game, *Step) as session:
        return dict(sorted(session.findings.items()))


@pytest.mark.parametrize("name", ["a deadly rock", "no guard", "hidden food", "no bottom wall"])
def test_each_step_is_tried_that_a_fault_leaves_room_for(name):
    expected, game, _ = TWINS[name]
    assert signs(findings_for(game)) == expected


@pytest.mark.display
@pytest.mark.parametrize("name", TWINS)
def test_the_model_is_told_what_its_twin_on_real_turtle_is(tmp_path, name):
    expected, game, edits = TWINS[name]
    real, modelled = findings_of(plant(tmp_path, "lecture", edits)), findings_for(game)
    assert signs(real) == expected
    for step in Step:
        assert modelled[step].message == real[step].message
