"""A duel on the screen: round after round, until one snake has won the match."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import Final

from snake_game import constants
from snake_game.core.levels.level import Level
from snake_game.core.storage.settings import seat_keys
from snake_game.game.duel import Duel, Duellist, starts_in_round
from snake_game.look.skins import Skin
from snake_game.look.tally import Tally
from snake_game.main import play
from snake_game.screens.play.controls import Controls, Restart, steering
from snake_game.screens.play.endings import DEATHS
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.watching import PACE_KEYS, viewer_controls
from snake_game.snake import Snake
from snake_game.ui.card import Line, ask_before_closing
from snake_game.ui.events import Leave
from snake_game.ui.keyboard import labels
from snake_game.ui.window import Window

DUEL_KEYS: Final = {"Space": "Pause", "Esc": "Back"}
## Once no person is left, each move is this much quicker than the last, up to a speed.
HURRY: Final = 1.25
HURRIED_SPEED: Final = 120
## The last moves of a round are counted down, in tens.
COUNTED_MOVES: Final = 200


def play_matches(
    window: Window, level: Level, players: Mapping[Skin, Duellist], seed: int | None = None
) -> None:
    """Play match after match until Esc."""
    with suppress(Leave):
        while True:
            wins, seeds, number = Counter[Skin](), count(seed or 0), 0
            while max(wins.values(), default=0) < constants.ROUNDS_TO_WIN:
                starts = starts_in_round(level, len(players), number)
                round_seed = None if seed is None else next(seeds)
                page = RoundPage(window, level, round_seed, starts, list(players))
                with suppress(Restart):
                    DuelRound(page, players, wins).play(number + 1)
                    number += 1


def name_of(player: Duellist) -> str:
    """Name a person by their keys, and a computer by its strength or its file."""
    return seat_keys(player, labels()).hint if isinstance(player, int) else player.name


class DuelRound:
    """One round, from its ready screen to its result."""

    def __init__(
        self, page: RoundPage, players: Mapping[Skin, Duellist], wins: Counter[Skin]
    ) -> None:
        """Seat the players. The round adds its winner to `wins`."""
        self._page, self._arena, self._players, self._wins = page, page.arena, players, wins
        self._skins = dict(zip(page.arena.snakes, players, strict=True))
        self._duel = Duel(page.arena, list(players.values()))
        if people := self._duel.people:
            page.opponents = [snake for snake in page.arena.snakes if snake not in people]
        self._tally = Tally(list(players))
        self._controls = self._make_controls()
        self._message = ""

    def play(self, number: int) -> None:
        """Wait for a person's first key, play the round, and wait for Enter."""
        ask_before_closing(self._page.window, "The match will be lost.")
        for skin, player in self._players.items():
            self._tally.show(skin, self._wins[skin], name_of(player))
        if people := [self._skins[snake] for snake in self._duel.people]:
            sides = [
                Line(f"You are {skin.name}.", skin.color) for skin in people[: len(people) == 1]
            ]
            lines = [*sides, Line("Steer to start.", constants.TEXT_COLOR)]
            self._controls.wait_for_first_key(f"Duel, round {number}", lines)
        self._controls.before_frame.append(self._show_tally)
        play(self._arena, self._wait_for_tick)
        self._show_result()

    def _make_controls(self) -> Controls:
        people = self._duel.people
        if not people:
            return viewer_controls(self._page, PACE_KEYS | DUEL_KEYS, {}, has_corner=False)
        keys = {snake: seat_keys(number, labels()) for snake, number in people.items()}
        turns = {
            key: turn
            for snake in people
            for key, turn in steering(snake, keys[snake].headings).items()
        }
        hints = {keys[snake].hint: self._skins[snake].name for snake in people}
        if len(people) == 1:
            turns |= steering(next(iter(people)))
        # More than two sets of keys do not fit in the footer. The ready screen names them all.
        return Controls(self._page, (hints if len(hints) <= 2 else {}) | DUEL_KEYS, turns, {})

    def _wait_for_tick(self) -> None:
        duel, pace, message = self._duel, self._controls.pace, ""
        if not duel.people:
            message = f"Speed {pace.speed:g}"
        elif duel.people.keys().isdisjoint(self._arena.living):
            duel.referee.cut_to(constants.DUEL_FINISH_MOVES)
            pace.speed = max(pace.speed, min(pace.speed * HURRY + 1, HURRIED_SPEED))
            message = "The computers finish"
        left, lines = duel.referee.moves_left, []
        if left <= COUNTED_MOVES and not message:
            message = f"{left + -left % 10} moves left"
            lines = [Line("Then the most fruit wins.", constants.TEXT_COLOR)]
        if message != self._message:
            self._message = message
            self._page.captions.say(Line(message, constants.GOLD_COLOR), lines)
        self._controls.wait_for_tick()
        duel.steer_computers()

    def _show_tally(self) -> None:
        arena = self._arena
        for snake, skin in self._skins.items():
            note = f"{arena.scoreboards[snake].score} fruit"
            self._tally.show(skin, self._wins[skin], note, is_alive=snake not in arena.deaths)

    def _show_result(self) -> None:
        arena, title, is_decided = self._arena, "A draw", False
        if arena.winner:
            skin = self._skins[arena.winner]
            self._wins[skin] += 1
            is_decided = self._wins[skin] == constants.ROUNDS_TO_WIN
            title = f"{skin.name} wins the {'match' if is_decided else 'round'}"
        if is_decided:
            self._page.window.on_close_key = None
        # The tally shows who died earlier.
        lines = [self._obituary(snake) for snake in list(arena.deaths)[-2:]]
        if arena.is_stopped:
            lines = [Line("Time is up, so the most fruit counts.")]
        keys = {"Enter": "New match" if is_decided else "Next round"}
        self._controls.ask(Line(title, constants.GOLD_COLOR), lines, keys)

    def _obituary(self, snake: Snake) -> Line:
        return Line(f"{self._skins[snake].name} {DEATHS[self._arena.deaths[snake]][1]}.")
