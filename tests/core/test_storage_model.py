"""Two games share a data folder, beside a plain dictionary of what each player should have."""

import shutil
from dataclasses import dataclass, field
from datetime import date
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import bundled_level
from snake_game.core.levels.par import stars_for
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage import players, recovery
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import delete_round, give_round, waiting_rounds
from snake_game.core.storage.progress import daily_bests
from snake_game.core.storage.scores import table_of, top
from tests.keeping import PAGE_BYTES, clears

GAMES, NAMES = st.sampled_from([0, 1]), st.sampled_from(["Ann", "Bo", "Зоя"])
# Which one of however many there are.
PICKS = st.integers(0, 9)
HARM_NAMES = ["old", "zeroed", "cut", "gone"]
HARMS = st.sampled_from(HARM_NAMES)
MODES = ["", "daily 2026-01-30", "daily 2026-01-31", "campaign Pond"]


@dataclass(eq=False)
class Expected:
    owner: str
    mode: str
    score: int = 0
    moves: int = 0
    ending: Ending = Ending.UNFINISHED
    keeper: Keeper = field(default=None, repr=False)

    @property
    def is_campaign(self):
        return self.mode.startswith("campaign")

    @property
    def level(self):
        return bundled_level("Pond") if self.is_campaign else CLASSIC

    @property
    def stars(self):
        return stars_for(self.level, self.moves) if self.ending is Ending.GOAL else 0

    def so_far(self):
        result = Result(self.score, self.moves, self.ending)
        return Replay(
            self.level, 1, {}, result, self.owner, "2026-01-31", self.is_campaign, self.mode
        )


class TwoGames(RuleBasedStateMachine):
    def __init__(self, home, monkeypatch, done):
        super().__init__()
        monkeypatch.setenv("SNAKE_GAME_HOME", str(home))
        self.patch, self.done = monkeypatch, done
        # By the name of the round's file, in the order in which they began.
        self.rounds = {}
        self.names, self.chosen = {"Player"}, "Player"
        self.memories, self.playing, self.in_play = [{}, {}], ["Player", "Player"], [None, None]
        self.home, self.clocks, self.backups = home, [{}, {}], []
        self.enter(0), self.enter(1), self.back_up()

    def enter(self, game):
        self.patch.setattr(recovery, "_clocks", self.clocks[game])
        self.patch.setattr(players, "_playing", self.memories[game])
        return players.current_player().name

    def pass_on(self, old, new):
        self.names = self.names - {old} | {new}
        self.playing = [new if name == old else name for name in self.playing]
        self.chosen = new if self.chosen == old else self.chosen
        for each in self.rounds.values():
            each.owner = new if each.owner == old else each.owner

    def typed(self, name):
        self.pass_on("Player", name) if self.names == {"Player"} else self.names.add(name)

    def at_rest(self, pick):
        rows = [row for row in top(table_of(CLASSIC)) if row.file]
        rows = [row for row in rows if self.rounds[row.file] not in self.in_play]
        return rows[pick % len(rows)] if rows else None

    def begin(self, game, expected, left=None):
        expected.keeper = Keeper(table_of(expected.level), left=left)
        expected.keeper.follow(expected.so_far, None)
        self.rounds[expected.keeper.round.file] = self.in_play[game] = expected

    @rule(
        game=GAMES,
        mode=st.sampled_from(MODES),
        points=st.integers(1, 5),
        then=st.sampled_from(["play on", "end", "leave", "kill"]),
    )
    def play(self, game, mode, points, then):
        name = self.enter(game)
        if not self.in_play[game]:
            self.begin(game, Expected(name, mode))
        expected = self.in_play[game]
        expected.score += points
        expected.moves += 100 * points
        if then == "end":
            expected.ending = Ending.GOAL if expected.is_campaign else Ending.WALL
            expected.keeper.note_clear(expected.stars, expected.moves)
        if then in ("end", "leave"):
            with expected.keeper.keeping():
                self.in_play[game] = None
            assert expected.keeper.fault == ""
        else:
            # As its thread does.
            expected.keeper._save()
        if then == "kill":
            expected.keeper.lock.release()
            self.in_play[game], self.memories[game], self.playing[game] = None, {}, self.chosen
            self.clocks[game] = {}
            self.enter(game)
        self.done.add(then)

    @rule(game=GAMES, pick=PICKS)
    def take_up(self, game, pick):
        if (waiting := waiting_rounds(self.enter(game))) and not self.in_play[game]:
            left = waiting[pick % len(waiting)]
            assert left.read().result == self.rounds[left.file].so_far().result
            self.begin(game, self.rounds[left.file], left)
            assert self.in_play[game].keeper.lock.take()
            self.done.add("continue")

    @rule(game=GAMES, name=NAMES)
    def switch(self, game, name):
        if not self.in_play[game]:
            self.enter(game), players.switch_to(name), self.typed(name)
            self.playing[game] = self.chosen = name

    @rule(game=GAMES, pick=PICKS, name=NAMES)
    def rename_or_merge(self, game, pick, name):
        if (old := sorted(self.names)[pick % len(self.names)]) != name:
            action = players.merge_players if name in self.names else players.rename_player
            self.enter(game), action(old, name), self.pass_on(old, name)
            self.done.add(action.__name__)

    @rule(pick=PICKS, name=NAMES)
    def give(self, pick, name):
        if row := self.at_rest(pick):
            give_round(row, name), self.names.add(name)
            self.rounds[row.file].owner = name
            self.done.add("give")

    @rule(pick=PICKS)
    def delete(self, pick):
        if row := self.at_rest(pick):
            delete_round(row)
            del self.rounds[row.file]
            self.done.add("delete")

    @rule()
    def back_up(self):
        backup = self.home.with_name(f"{self.home.name} backup {len(self.backups)}")
        self.backups.append(shutil.copytree(self.home, backup, ignore=lambda *_: ["locks"]))

    def spoil(self, name, harm, pick):
        whole = (file := self.home / name).read_bytes()
        start = pick * PAGE_BYTES % len(whole)
        if harm == "old":
            shutil.copy(self.backups[pick % len(self.backups)] / name, file)
        elif harm == "gone":
            file.unlink()
        else:
            rest = b"" if harm == "cut" else bytes(PAGE_BYTES) + whole[start + PAGE_BYTES :]
            file.write_bytes(whole[:start] + rest)

    def start_a_third_game(self):
        self.patch.setattr(recovery, "_clocks", {})
        self.patch.setattr(players, "_playing", {})
        return players.current_player().name

    @rule(harm=HARMS, pick=PICKS)
    def spoil_the_store(self, harm, pick):
        self.spoil("scores.db", harm, pick)
        self.done.add(f"store {harm}")

    @rule(harm=HARMS, pick=PICKS)
    def spoil_the_copy(self, harm, pick):
        self.spoil("scores-copy.db", harm, pick), self.start_a_third_game()
        self.done.add(f"copy {harm}")

    @rule(harms=st.tuples(HARMS, HARMS), picks=st.tuples(PICKS, PICKS))
    def spoil_both(self, harms, picks):
        """Only they know the rounds whose replays are pruned, and who was chosen last."""
        if all((self.home / "replays" / file).exists() for file in self.rounds):
            for arguments in zip(("scores.db", "scores-copy.db"), harms, picks, strict=True):
                self.spoil(*arguments)
            self.chosen = self.start_a_third_game()
            self.done.add("both")

    @rule(pick=PICKS)
    def put_removed_replays_back(self, pick):
        for old in self.backups[pick % len(self.backups)].glob("replays/*.txt"):
            if not (self.home / "replays" / old.name).exists():
                shutil.copy(old, self.home / "replays")
                self.done.add("replays")
        self.start_a_third_game()

    @invariant()
    def each_game_has_its_player(self):
        assert [self.enter(0), self.enter(1)] == self.playing
        assert set(players.player_names()) == self.names

    @invariant()
    def the_table_has_each_score_once_under_its_owner(self):
        scores = [(each.owner, each.score) for each in self.rounds.values() if not each.is_campaign]
        best_ten = sorted(scores, key=lambda score: -score[1])[:10]
        assert [(row.name, row.score) for row in top(table_of(CLASSIC))] == best_ten

    @invariant()
    def each_player_has_their_days_their_stars_and_their_best_round_that_waits(self):
        for name in self.names:
            own = {file: each for file, each in self.rounds.items() if each.owner == name}
            ranked = sorted(own.values(), key=lambda each: each.score)
            days = {each.mode[6:]: each.score for each in ranked if each.mode.startswith("daily")}
            found = {date.isoformat(day): row.score for day, row in daily_bests(name).items()}
            assert found == days
            cleared = sorted((each.moves, each.stars) for each in ranked if each.stars)
            assert list(clears(name).values()) == [(stars, moves) for moves, stars in cleared[:1]]
            left = {
                file: each.score
                for file, each in own.items()
                if each.ending is Ending.UNFINISHED and each not in self.in_play
            }
            offered = {row.file: row.score for row in waiting_rounds(name)}
            assert offered.items() <= left.items()
            assert max(offered.values(), default=0) == max(left.values(), default=0)

    def teardown(self):
        for expected in filter(None, self.in_play):
            expected.keeper.lock.release()


def test_no_best_falls_and_nothing_changes_owner_unasked(tmp_path, monkeypatch):
    homes, done = (tmp_path / str(number) for number in count()), set()
    run_state_machine_as_test(
        lambda: TwoGames(next(homes), monkeypatch, done),
        settings=settings(max_examples=25, stateful_step_count=40, phases=[Phase.generate]),
    )
    assert done == {
        *("play on", "end", "leave", "kill", "continue", "give", "delete", "both", "replays"),
        *(f"{file} {harm}" for file in ("store", "copy") for harm in HARM_NAMES),
        *("rename_player", "merge_players"),
    }
