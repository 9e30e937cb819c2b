"""The command `review`: prints what came of playing a learner's own Snake."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Final

from snake_game.core.fault import EXIT_FAULT
from snake_game.core.text import plain
from snake_game.review.judge import TRIALS, find_tips, judge, open_session, played_for, show
from snake_game.review.program import Program, find_program
from snake_game.review.verdicts import Finding, Step, Tip, Verdict

LABELS: Final = {
    Verdict.GO: "Go",
    Verdict.NO_GO: "No-Go",
    Verdict.NOT_YET: "Not yet",
    Verdict.UNKNOWN: "Unknown",
}
WAY_ON: Final = """Your Snake is sound. Where to go from here:
  the exercises in docs/course.md
  a piece of your own:  python -m snake_game classic --piece FILE  (docs/own-piece.md)
  a pilot of your own:  python -m snake_game classic --pilot FILE  (docs/own-pilot.md)"""


def review(path: Path, *, as_json: bool, shown: int | None) -> None:
    """Judge the program, and exit with 1 if a step is No-Go."""
    program = find_program(path)

    def tell(progress: str) -> None:
        # JSON has standard output to itself, and may have no person to wait for it.
        if not as_json or sys.stderr.isatty():
            print(progress, end="", flush=True, file=sys.stderr if as_json else sys.stdout)

    with open_session(program) as session:
        if program.others:
            others = plain(", ".join(program.others))
            tell(f"To review another of the Snakes here, name its file: {others}\n")
        tell(f"Playing {plain(program.name)} ")
        try:
            findings = judge(session, partial(tell, "."))
            tips = [] if shown else find_tips(session)
        finally:
            tell("\n")
        if shown:
            step = Step(shown)
            played = played_for(session, step)
            print(_line(step, findings[step]))
            print(f"Step {played} is now played slowly. Watch {TRIALS[played].watch}.", flush=True)
            show(session, played)
        elif as_json:
            _print_json(program, findings, tips)
        else:
            _print_report(path, findings, tips)
    if any(finding.verdict is Verdict.NO_GO for finding in findings.values()):
        sys.exit(EXIT_FAULT)


def _print_report(path: Path, findings: dict[Step, Finding], tips: list[Tip]) -> None:
    print()
    for step, finding in findings.items():
        print(_line(step, finding))
    if tips:
        print("\nTips, for flaws that the lecture's game has too:")
    for tip in tips:
        print(f"- {_with_place(tip)}")
    faults = [step for step, finding in findings.items() if finding.verdict is Verdict.NO_GO]
    # Beside a learner's own snake_game.py, only the script works.
    command = "snake-game" if Path(sys.argv[0]).stem == "snake-game" else "python -m snake_game"
    if faults:
        print(f'\nTo watch it happen: {command} review "{path}" --show {faults[0]}')
    elif all(findings[step].verdict is Verdict.GO for step in (Step.SCORE, Step.TAIL)):
        print(f"\n{WAY_ON}".replace("python -m snake_game", command))


def _print_json(program: Program, findings: dict[Step, Finding], tips: list[Tip]) -> None:
    steps = [
        {"step": step, "name": step.title, "verdict": finding.verdict, **_fields(finding)}
        for step, finding in findings.items()
    ]
    report = {"program": program.name, "steps": steps, "tips": [_fields(tip) for tip in tips]}
    print(json.dumps(report, indent=2))


def _fields(said: Finding | Tip) -> dict[str, object]:
    file, _, line = said.place.rpartition(":")
    return {"message": said.message, "file": file or None, "line": int(line) if line else None}


def _line(step: Step, finding: Finding) -> str:
    return f"{step} {step.title.capitalize()}: {LABELS[finding.verdict]}. {_with_place(finding)}"


def _with_place(said: Finding | Tip) -> str:
    message = " ".join(said.message.split())
    return plain(f"{message} ({said.place})" if said.place else message)
