"""The campaign's first page: the map above, and the selected level below it."""

from typing import Final

from snake_game import constants
from snake_game.core.autopilot.choice import Computer
from snake_game.core.fault import Fault
from snake_game.core.levels.campaign import FINALE, STAGES, Stage
from snake_game.core.levels.level import nearest_speed
from snake_game.core.levels.library import bundled_level
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import Progress, progress_of
from snake_game.look.scenery import draw_start
from snake_game.screens.campaign import map_picture
from snake_game.screens.campaign.ending import show_ending
from snake_game.screens.campaign.rounds import (
    CampaignLevel,
    CampaignSpeed,
    campaign_level,
    known_progress,
)
from snake_game.screens.deleting import offer_to_delete
from snake_game.screens.play.round import play_mode
from snake_game.screens.play.watching import watch_level
from snake_game.screens.players import show_players
from snake_game.ui import fonts
from snake_game.ui.events import (
    DELETE_KEYS,
    DIRECTION_KEYS,
    SIGN_STEPS,
    KeyPress,
    is_click,
    pressed,
)
from snake_game.ui.geometry import Box
from snake_game.ui.page import draw_footer, draw_keys, go_by_place, keys_width
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.scores import tell_of_fault, tell_of_repair
from snake_game.ui.selection import moved, moved_in_rows, pointed_at
from snake_game.ui.stepper import draw_stepper
from snake_game.ui.window import Window

DETAILS: Final = Box(0, -203, 566, 122)
PREVIEW: Final = Box(-204, DETAILS.y, 136, 102)
## The words and the buttons beside the preview lie between these.
LEFT: Final = -124
RIGHT: Final = 269
SPEED: Final = Box(224, -243, 90, 26)


def show_campaign(
    window: Window,
    first: Stage | None = None,
    speed: int | None = None,
    left: Keeper | None = None,
) -> None:
    """Show the map until Esc. If `first` is given, play that stage first, resuming `left`."""
    chosen = CampaignSpeed(speed)
    selected = _play(window, first, chosen, left) if first else None
    while True:
        key, selected = _choose(window, selected, chosen)
        if key == "enter":
            selected = _play(window, selected, chosen)
        elif key in DELETE_KEYS:
            offer_to_delete(window, known_progress().clears.get(selected.name))
        elif key == "v":
            watch_stage(window, selected, chosen.chosen)
        elif key == "f":
            show_ending(window, current_player().name, known_progress())
        elif key == "tab":
            show_players(window)
            selected = None
        else:
            return


def continue_campaign(window: Window, left: Keeper) -> None:
    """Continue an unfinished campaign round, and then the campaign, at that round's speed."""
    stage = next(each for each in STAGES if each.name == left.round.part)
    speed = left.round.read().level.speed
    is_own_speed = speed == bundled_level(stage.name).speed
    show_campaign(window, stage, None if is_own_speed else nearest_speed(speed), left)


def watch_stage(
    window: Window, stage: Stage, speed: int | None = None, own: Computer | None = None
) -> None:
    """Let the autopilot, or the player's own pilot, play the stage. It earns no stars."""
    level = CampaignSpeed(speed).level_of(stage)
    watch_level(window, level, stage.seed, own, ends_at_goal=True)


def _play(
    window: Window, stage: Stage, speed: CampaignSpeed, left: Keeper | None = None
) -> Stage | None:
    """Play on from that stage. Return the stage to select, or None if the player changed."""
    last = play_mode(window, campaign_level(stage, speed), left)
    assert isinstance(last, CampaignLevel)
    progress, stage = known_progress(), last.stage
    if current_player().name != last.player:
        return None
    is_just_cleared = progress.clears.get(stage.name) != last.progress.clears.get(stage.name)
    return STAGES[stage.number] if is_just_cleared and stage != STAGES[-1] else stage


def _choose(window: Window, selected: Stage | None, speed: CampaignSpeed) -> tuple[str, Stage]:
    """Show the page until a key leads away from it, and return the key and the selected level."""
    name, fault = current_player().name, ""
    try:
        progress = progress_of(name)
    except Fault as error:
        progress, fault = Progress(), f"Your progress cannot be read: {error}."
    selected = selected or progress.next_stage or STAGES[-1]
    ending = {"F": "Ending"} if progress.reached >= FINALE.number else {}
    _start_page(window, name, progress)
    deleting = {"Del": "Delete a clear"} if progress.clears else {}
    draw_footer(window, {"Arrows": "Move", "Tab": "Player", **ending, **deleting, "Esc": "Back"})
    selection = Panel(lambda pen, stage, _: _draw_selected(pen, stage, progress, speed))
    selection.show(selected, speed.chosen)
    if fault:
        tell_of_fault(window, fault)
    tell_of_repair(window)
    while True:
        selection.show(selected, speed.chosen)
        event = window.next_event()
        key = pressed(event)
        if stage := pointed_at(event, map_picture.STAGE_BOXES.items()):
            selected, key = stage, "enter" * is_click(event)
        elif isinstance(event, KeyPress) and event.name in DIRECTION_KEYS:
            selected = moved_in_rows(selected, event, map_picture.STAGE_ROWS)
        elif isinstance(event, KeyPress) and event.name in SIGN_STEPS:
            speed.choose(selected, speed.level_of(selected).speed + SIGN_STEPS[event.name])
        else:
            selected = STAGES[moved(selected.number - 1, event, len(STAGES))]
        if key in ("enter", "space") and not progress.why_locked(selected):
            return "enter", selected
        if key in ("esc", "tab", "v", *DELETE_KEYS) or (key == "f" and ending):
            return key, selected


def _start_page(window: Window, name: str, progress: Progress) -> None:
    window.new_page(cell_size=map_picture.CELL_SIZE)
    go_by_place(window, DIRECTION_KEYS)
    map_picture.draw_header(window.pen, "Campaign", name, progress.stars_in(STAGES), len(STAGES))
    map_picture.draw_map(window.pen, progress)
    window.pen.panel(DETAILS)


def _draw_selected(pen: Pen, stage: Stage, progress: Progress, speed: CampaignSpeed) -> None:
    map_picture.draw_selection(pen, stage)
    level = speed.level_of(stage)
    draw_start(pen, PREVIEW, level)

    pen.text(f"{stage.number}. {stage.name}", (LEFT, -162), fonts.HEADING, align="left")
    if clear := progress.clears.get(stage.name):
        best = f"Best: {clear.clear_moves} moves"
        pen.text(best, (RIGHT, -162), fonts.SMALL_STRONG, constants.GOLD_COLOR, "right")
    words, color, keys = stage.lesson, constants.MUTED_COLOR, {"Enter": "Play", "V": "Watch"}
    if why := progress.why_locked(stage):
        words, color, keys = f"Locked: {why}.", constants.GOLD_COLOR, {"V": "Watch"}
    pen.paragraph(words, (LEFT, -189), RIGHT - LEFT, fonts.SMALL, color, "left")
    goal = f"Goal {level.goal}" if level.goal else "Get home"
    task = f"{goal}. Three stars in {level.par} moves, at any speed."
    pen.text(task, (LEFT, -211), fonts.SMALL, align="left")
    draw_keys(pen, keys, (LEFT + keys_width(keys) / 2 - 2, SPEED.y), as_buttons=True)
    label = (SPEED.x - SPEED.width / 2 - 8, SPEED.y)
    pen.text("Speed", label, fonts.SMALL, constants.MUTED_COLOR, "right")
    draw_stepper(pen, f"{level.speed:g}", SPEED, "-", "+")
