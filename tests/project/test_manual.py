"""Every page of the manual agrees with the files and commands that exist."""

import re
import shlex

import pytest

from snake_game.cli.arguments import make_parser
from tests.project.repository import ROOT, read

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("milestones/*.md")]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_and_command_of_a_page_exists(page):
    text = read(page)
    for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), f"{link}#{anchor}"
    for module in re.findall(r"-m (benchmarks\.\w+)", text):
        assert (ROOT / (module.replace(".", "/") + ".py")).exists(), module
    for test in re.findall(r"\btests/[\w/]+\.py", text):
        assert (ROOT / test).exists(), test
    for arguments in re.findall(r"python -m snake_game ([a-z][^`\n#>|]*)", text):
        assert make_parser().parse_args(shlex.split(arguments)).command
