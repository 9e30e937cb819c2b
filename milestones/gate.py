"""Run the checks of a milestone gate: `python milestones/gate.py 2`, or all with no number."""

import argparse
import platform
import sys

from checks import (
    FOLDER,
    GO,
    NO_GO,
    OWNER,
    Verdict,
    has,
    is_windows,
    require_dev_extra,
    run,
    verdicts_of,
    worst,
)
from table import Gate, Row, read_gate

BLANK = "________"


def commit() -> str:
    """Name what is being checked."""
    if not has("git") or (head := run(["git", "rev-parse", "HEAD"])).returncode:
        return "unknown, as git cannot tell"
    is_changed = run(["git", "status", "--porcelain"]).stdout != ""
    return f"`{head.stdout.strip()}`" + ", with changes that are not committed" * is_changed


def judge(row: Row, verdicts: dict[str, Verdict]) -> Verdict:
    """Return the row's verdict, given those on the commands."""
    verdict = worst(verdicts[command] for command in row.commands)
    if row.needs_windows and verdict.word == GO and not is_windows():
        return Verdict(OWNER, "its tests passed here, but this is not Windows")
    return verdict


def print_list(gate: Gate, judged: list[tuple[Row, Verdict]]) -> None:
    """Print one line for each row."""
    print(gate.title)
    for row, (word, note) in judged:
        print(f"{row.number:>4}  {word:15}{row.criterion}" + f" ({note})" * bool(note))


def print_record(gate: Gate, judged: list[tuple[Row, Verdict]], checked_commit: str) -> None:
    """Print a review record in Markdown, with a blank wherever the owner decides."""
    print(f"## Review record of {gate.title}\n")
    print(f"- Commit: {checked_commit}")
    print(f"- System: {platform.platform(terse=True)}, Python {platform.python_version()}\n")
    print("| # | Criterion | Verdict | The owner's verdict |\n| --- | --- | --- | --- |")
    for row, (word, note) in judged:
        verdict = word + f" ({note})" * bool(note)
        print(f"| {row.number} | {row.criterion} | {verdict} | {BLANK * (word == OWNER)} |")
    print(f"\nDecision (Go or No-Go): {BLANK}  Owner: {BLANK}  Date: {BLANK}\n")


def main() -> None:
    """Print a verdict for each row, and exit with 1 on any No-Go."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", nargs="?", type=int, help="the gate, such as 2 for MIL-002")
    parser.add_argument(
        "--record", action="store_true", help="print a review record for the pull request"
    )
    options = parser.parse_args()
    pattern = "mil-*.md" if options.number is None else f"mil-{options.number:03}-*.md"
    gates = [read_gate(path) for path in sorted(FOLDER.glob(pattern))]
    if not gates:
        parser.error(f"there is no gate {options.number}")

    require_dev_extra()
    checked_commit = commit()
    print("Checking. The verdicts come when every check has run.", file=sys.stderr)
    verdicts = verdicts_of(each for gate in gates for row in gate.rows for each in row.commands)
    for gate in gates:
        judged = [(row, judge(row, verdicts)) for row in gate.rows]
        if options.record:
            print_record(gate, judged, checked_commit)
        else:
            print_list(gate, judged)
    sys.exit(1 if worst(verdicts.values()).word == NO_GO else 0)


if __name__ == "__main__":
    main()
