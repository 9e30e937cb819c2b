"""Small programs that are easy to misjudge: those in works/ have no fault, and the others one."""

from pathlib import Path

import pytest

from tests.review.planting import findings_of, signs, told

pytestmark = pytest.mark.display

CASES = Path(__file__).parent / "cases"
WORKS = dict.fromkeys((folder.name for folder in (CASES / "works").iterdir()), "GGGGGGG-") | {
    "length-on-screen": "GGGGGGGG",
    "stdout-buffer": "G-------",
    "unlisted-package": "????????",
}
# The step, and some words of what it saw.
FAULTY = {
    "ghost-snake": (1, "a second one stayed"),
    "timer-once": (2, "it stopped near (20, 0)"),
    "timer-brackets": (2, "Nothing in the loop waits"),
    "key-argument": (3, "missing 1 required"),
    "fresh-instance": (3, "a snake came up elsewhere"),
    "float-equality": (4, "right over the food"),
    "short-reach": (4, "as near as it can, 14.1"),
    "key-moves-snake": (4, "right over the food"),
    "negative-sleep": (4, "must be non-negative"),
    "global-missing": (4, "the word global"),
    "invisible-wall": (6, "edge is at 400"),
    "game-over-resumes": (6, "the dead snake go on"),
    "bite-without-stop": (7, "noticed it, and went on"),
    "drift-kills": (7, "had bitten nothing"),
    "czech-high-score": (8, "No file has it"),
    "phantom-food": (8, "the old one stayed"),
    "record-nameerror": (8, "NameError"),
    "restart-drifts": (8, "starts further off"),
}


@pytest.mark.parametrize("case", sorted(WORKS))
def test_a_game_that_works_gets_no_no_go(case):
    findings = findings_of(CASES / "works" / case)
    assert signs(findings) == WORKS[case], told(findings)


@pytest.mark.parametrize("case", sorted(folder.name for folder in (CASES / "faulty").iterdir()))
def test_a_faulty_game_gets_one_no_go(case):
    step, words = FAULTY[case]
    findings = findings_of(CASES / "faulty" / case)
    assert [n for n, sign in enumerate(signs(findings), 1) if sign == "X"] == [step], told(findings)
    assert words in findings[step].message
