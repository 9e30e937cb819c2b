"""These tests need no turtle, clock or data folder, and setting those up outlasts most trials."""

import pytest


@pytest.fixture
def screen():
    pass


@pytest.fixture
def home():
    pass


@pytest.fixture
def opened_folders():
    pass
