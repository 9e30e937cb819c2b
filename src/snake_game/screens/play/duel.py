"""A duel on the screen: round after round, until one snake has won the match."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, Final

from snake_game import constants
from snake_game.constants import DEFAULT_NAME
from snake_game.core.grid import OPPOSITE
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.storage.players import current_player, player_named
from snake_game.core.storage.settings import seat_keys
from snake_game.game.duel import Duel, Duellist, starts_in_round
from snake_game.game.undrawn import press_key
from snake_game.look.name_tags import NameTags
from snake_game.look.skins import Skin
from snake_game.look.tally import Tally
from snake_game.look.themes import is_classic
from snake_game.look.wardrobe import duel_skins, look_of
from snake_game.main import play
from snake_game.screens.play.controls import Controls, Restart
from snake_game.screens.play.endings import death_of
from snake_game.screens.play.page import PLAY_AREA, SIDE_MARGINS, RoundPage
from snake_game.screens.play.ready import SPEED_KEYS
from snake_game.screens.play.watching import PACE_KEYS, viewer_controls
from snake_game.snake import Snake
from snake_game.ui.card import Line, ask_before_closing
from snake_game.ui.events import SIGN_STEPS, Leave
from snake_game.ui.keyboard import SOLO_SEATS, labels
from snake_game.ui.page import draw_footer
from snake_game.ui.window import Window

DUEL_KEYS: Final = {"Space": "Pause", "Esc": "Back"}
MATCH_WARNING: Final = "The match will be lost."
## Once no person is left, each move is this much quicker than the last, up to a speed.
HURRY: Final = 1.25
HURRIED_SPEED: Final = 120
## When this many moves are left in a round, they are shown, rounded up to tens.
COUNTED_MOVES: Final = 200
## Each number of a round's countdown shows this long, as only one person chose the moment.
START_COUNT_SECONDS: Final = 0.7

## The name of each person, by their set of keys.
Names = Mapping[Any, str]


def play_matches(
    window: Window,
    level: Level,
    players: Mapping[Skin, Duellist],
    seed: int | None = None,
    names: Names | None = None,
) -> None:
    """Play match after match until Esc. `names` maps a set of keys to its person's name.

    With no names, the first person is the current player.
    """
    if names is None:
        people = [player for player in players.values() if isinstance(player, int)]
        names = dict.fromkeys(people[:1], current_player().name)
    players = dict(zip(skins_of(level, players, names), players.values(), strict=True))
    called = {
        skin: names[player] if names.get(player, DEFAULT_NAME) != DEFAULT_NAME else skin.name
        for skin, player in players.items()
    }
    with suppress(Leave):
        while True:
            wins, seeds, number = Counter[Skin](), count(seed or 0), 0
            while max(wins.values(), default=0) < constants.ROUNDS_TO_WIN:
                starts = starts_in_round(level, len(players), number)
                round_seed = None if seed is None else next(seeds)
                page = RoundPage(window, level, round_seed, starts, list(players))
                duel_round = DuelRound(page, players, called, wins)
                with suppress(Restart):
                    duel_round.play(number + 1)
                    number += 1
                level = replace(level, speed=duel_round.speed)


def skins_of(level: Level, players: Mapping[Skin, Duellist], names: Names) -> list[Skin]:
    """Return each snake's skin: its player's own look, unless that is too like another's."""
    if is_classic(level):
        return list(players)
    looks = {keys: look_of(player_named(name)) for keys, name in names.items()}
    return duel_skins([(seat, looks.get(player)) for seat, player in players.items()])


def name_of(player: Duellist) -> str:
    """Name a person by their keys, and a computer by its strength or its file."""
    return seat_keys(player, labels()).hint if isinstance(player, int) else player.name


class DuelRound:
    """One round, from its ready screen to its result."""

    def __init__(
        self,
        page: RoundPage,
        players: Mapping[Skin, Duellist],
        called: Mapping[Skin, str],
        wins: Counter[Skin],
    ) -> None:
        """Seat the players, who are called by those names. The round adds its winner to `wins`."""
        self._page, self._arena, self._players, self._wins = page, page.arena, players, wins
        self._skins = dict(zip(page.arena.snakes, players, strict=True))
        self._names = {snake: called[skin] for snake, skin in self._skins.items()}
        ## It may be changed on the ready screen, for the rest of the duel.
        self.speed = page.arena.level.speed
        self._duel = Duel(page.arena, list(players.values()))
        if people := self._duel.people:
            page.opponents = [snake for snake in page.arena.snakes if snake not in people]
        self._tally = Tally(called)
        ## The heading toward each person's neck, which is refused until the first move.
        self._necks = {snake: OPPOSITE[round(snake.heading())] for snake in people}
        self._controls = self._make_controls()
        self._message = ""

    def play(self, number: int) -> None:
        """Wait for a person's first key, play the round, and wait for Enter."""
        ask_before_closing(self._page.window, MATCH_WARNING)
        self._warn_of_leaving(is_decided=False)
        for skin, player in self._players.items():
            self._tally.show(skin, self._wins[skin], name_of(player))
        if self._duel.people:
            self._get_ready(f"Round {number}")
        self._page.before_frame.append(lambda _: self._show_tally())
        play(self._arena, self._wait_for_tick)
        self._show_result()

    def _warn_of_leaving(self, *, is_decided: bool) -> None:
        """Make Esc ask for confirmation while people have an undecided match with a win in it."""
        is_at_stake = self._duel.people and self._wins.total() and not is_decided
        self._controls.warning = MATCH_WARNING if is_at_stake else ""

    def _get_ready(self, title: str) -> None:
        """Label the snakes until a person steers, then count down if several people play."""
        controls, people = self._controls, self._duel.people
        names = {
            snake: Line(self._tag_of(snake) if snake in people else "Computer", skin.color)
            for snake, skin in self._skins.items()
        }
        lines = [Line("Steer to start.", constants.TEXT_COLOR)]
        if len(people) == 1:
            (snake,) = people
            skin = self._skins[snake]
            names[snake] = Line("You", skin.color)
            lines.insert(0, Line(f"You are {skin.name}.", skin.color))
        area = PLAY_AREA._replace(width=self._page.width - SIDE_MARGINS)
        tags = NameTags(self._page.scene.surface.board, area, self._arena, names)
        self._page.before_frame.append(lambda _: tags.draw())
        draw_footer(self._page.window, SPEED_KEYS | DUEL_KEYS)
        signs = SIGN_STEPS.keys() - set(self._page.window.places)
        while (
            key := controls.wait_for_first_key(f"{title}, speed {self.speed:g}", lines, *signs)
        ) in signs:
            controls.pace.speed = self.speed = nearest_speed(self.speed + SIGN_STEPS[key])
        draw_footer(self._page.window, controls.keys)
        if len(people) > 1:
            controls.count_down(START_COUNT_SECONDS)
        self._page.before_frame.pop()
        tags.erase()
        self._necks.clear()

    def _tag_of(self, snake: Snake) -> str:
        """Return the label for a person's snake: their name, or their keys if they have none."""
        is_named = self._names[snake] != self._skins[snake].name
        return self._names[snake] if is_named else name_of(self._duel.people[snake])

    def _steer(self, snake: Snake, heading: int) -> None:
        """Turn the snake. Before the first move it turns at once, and no turn is queued."""
        if snake not in self._necks:
            press_key(snake, heading)
        elif heading != self._necks[snake]:
            snake.setheading(heading)

    def _make_controls(self) -> Controls:
        people = self._duel.people
        if not people:
            return viewer_controls(self._page, PACE_KEYS | DUEL_KEYS, {}, has_corner=False)
        spare_seats = SOLO_SEATS if len(people) == 1 else ()
        turns = {
            key: partial(self._steer, snake, heading)
            for snake, own_seat in people.items()
            for seat in (own_seat, *spare_seats)
            for key, heading in seat_keys(seat, {}).headings.items()
        }
        hints = {name_of(seat): self._names[snake][:10] for snake, seat in people.items()}
        # More than two sets of keys do not fit in the footer. Before the round, the tally has all.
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
            title = f"{self._names[arena.winner]} wins the {'match' if is_decided else 'round'}"
        if is_decided:
            self._page.window.on_close_key = None
        self._warn_of_leaving(is_decided=is_decided)
        reasons = ["Time is up: most fruit wins."] if arena.is_stopped else []
        # As one line it wraps. Of several lines, only two would be shown.
        lines = [Line(" ".join([*reasons, *self._causes_of_death()]))]
        keys = {"Enter": "New match" if is_decided else "Next round"}
        self._controls.ask(Line(title, constants.GOLD_COLOR), lines, keys)

    def _causes_of_death(self) -> list[str]:
        """Return a sentence for each cause, which names all who died of it."""
        names = defaultdict(list)
        for snake in self._arena.deaths:
            names[death_of(self._arena, snake)[1]].append(self._names[snake])
        return [
            f"{', '.join(others)} and {last} {fate.replace('itself', 'themselves')}."
            if others
            else f"{last} {fate}."
            for fate, (*others, last) in names.items()
        ]
