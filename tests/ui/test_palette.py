"""Contrast as the Web Content Accessibility Guidelines define it."""

import pytest

from snake_game import constants
from snake_game.constants import BUTTON_COLOR, PAGE_COLOR, PANEL_COLOR
from snake_game.core.color import contrast

TEXTS = ["TEXT_COLOR", "MUTED_COLOR", "ACCENT_COLOR", "GOLD_COLOR", "DANGER_COLOR"]


def test_the_measure():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("ground", [PAGE_COLOR, PANEL_COLOR, BUTTON_COLOR])
def test_text_can_be_read(text, ground):
    assert contrast(getattr(constants, text), ground) >= 4.5
