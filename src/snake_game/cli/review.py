"""The command `review`: prints what came of playing a learner's own Snake."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from snake_game.core.fault import EXIT_FAULT
from snake_game.core.text import plain
from snake_game.review.judge import TRIALS, find_tips, judge, played_for, show
from snake_game.review.program import Program, find_program
from snake_game.review.search import FaultLine, find_lines
from snake_game.review.session import Session, open_session
from snake_game.review.verdicts import Finding, Step, Tip, Verdict

LABELS: Final = {
    Verdict.GO: "Go",
    Verdict.NO_GO: "No-Go",
    Verdict.NOT_YET: "Not yet",
    Verdict.UNKNOWN: "Unknown",
}
WAY_ON: Final = """Where to go from here:
  the exercises in docs/course.md
  a piece of your own:  python -m snake_game classic --piece FILE  (docs/own-piece.md)
  a pilot of your own:  python -m snake_game classic --pilot FILE  (docs/own-pilot.md)"""


def review(path: Path, *, as_json: bool, shown: int | None, with_answer: bool) -> None:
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
        finally:
            tell("\n")
        if shown:
            step = Step(shown)
            played = played_for(session, step)
            print(_line(step, findings[step]))
            print(f"Step {played} is now played slowly. Watch {TRIALS[played].watch}.", flush=True)
            show(session, played)
        else:
            if not as_json:
                print("", *(_line(*each) for each in findings.items()), sep="\n", flush=True)
            tips, lines = find_tips(session), _search(session, tell)
            tips = [tip for tip in tips if tip.place not in {line.place or None for line in lines}]
            lines = [line if with_answer else line._replace(answer=()) for line in lines]
            if as_json:
                _print_json(program, session.findings, lines, tips)
            else:
                _print_rest(path, session.findings, lines, tips)
    if any(finding.verdict is Verdict.NO_GO for finding in findings.values()):
        sys.exit(EXIT_FAULT)


def _search(session: Session, tell: Callable[[str], None]) -> list[FaultLine]:
    """Search for the line behind each No-Go. On Ctrl+C, return those found so far."""
    lines: list[FaultLine] = []
    if any(map(session.is_no_go, Step)):
        tell("\nTrying small changes in a copy, to find the line. Ctrl+C stops that. ")
        with suppress(KeyboardInterrupt):
            lines.extend(find_lines(session, partial(tell, ".")))
        tell("\n")
    return sorted(lines)


def _print_rest(
    path: Path, findings: dict[Step, Finding], lines: list[FaultLine], tips: list[Tip]
) -> None:
    for line in lines:
        print("", *map(plain, _told(line)), sep="\n")
    if tips:
        print("\nTips:", *(f"- {_with_place(tip)}" for tip in tips), sep="\n")
    # Beside a learner's own snake_game.py, only the script works.
    command = "snake-game" if Path(sys.argv[0]).stem == "snake-game" else "python -m snake_game"
    verdicts = {step: findings[step].verdict for step in Step}
    faults = [step for step in Step if verdicts[step] is Verdict.NO_GO]
    print()
    if any(line.is_proved and not line.answer for line in lines):
        print(f'To see the line as it would work: {command} review "{path}" --answer')
    if faults:
        seen_in = lines[0].seen_in if lines else faults[0]
        print(f'To watch it happen: {command} review "{path}" --show {seen_in}')
    elif verdicts[Step.SCORE] is verdicts[Step.TAIL] is Verdict.GO:
        print(WAY_ON.replace("python -m snake_game", command))
    passed = [str(step.value) for step in Step if verdicts[step] is Verdict.GO]
    print(f"Steps passed: {', '.join(passed) or 'none'}.")


def _told(line: FaultLine) -> list[str]:
    step = f"step {line.step}, {line.step.title.capitalize()}"
    if not line.place:
        return [f"No change that was tried mends {step}, so the review names no line."]
    if not line.is_proved:
        opening = f"No change that was tried mends {step}. What is known is about {line.place}:"
    elif line.step is line.seen_in:
        opening = f"One small change mends {step}. It is in {line.place}:"
    else:
        opening = f"What step {line.seen_in} showed is a fault of {step}. It is in {line.place}:"
    answer = ["It works like this:", *map(_quoted, line.answer)] if line.answer else []
    return [opening, _quoted(line.code), line.advice, *answer]


def _quoted(code: str) -> str:
    return f"  | {code.expandtabs(4).rstrip()}"


def _print_json(
    program: Program, findings: dict[Step, Finding], lines: list[FaultLine], tips: list[Tip]
) -> None:
    found = {line.step: line for line in lines}
    steps = []
    for step in Step:
        finding, line = findings[step], found.get(step, FaultLine(step, step))
        said = finding._replace(message=f"{finding.message} {line.advice}".strip())
        steps.append(
            {"step": step, "name": step.title, "verdict": finding.verdict, **_fields(said)}
            | {"code": line.code or None, "answer": "\n".join(line.answer) or None}
        )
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
