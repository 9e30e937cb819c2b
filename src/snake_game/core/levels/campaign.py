"""The campaign: six worlds of six levels, in the order in which they are played."""

from typing import Final, NamedTuple


class Stage(NamedTuple):
    """A bundled level's place in the campaign. `library.bundled_level(name)` reads the level."""

    ## Counted from 1, across all the worlds.
    number: int
    name: str
    ## Always the same, so that the level can be learnt.
    seed: int
    ## One short line for the ready screen.
    lesson: str
    ## The longest snake that can fetch every key and come out again; 0 if any can.
    longest: int = 0


class World(NamedTuple):
    """Six stages in one theme. The first stage introduces the world's new idea."""

    name: str
    theme: str
    idea: str
    stages: tuple[Stage, ...]


WORLDS: Final = (
    World(
        "The Meadow",
        "meadow",
        "Fruit",
        (
            Stage(1, "Clover", 3, "Eat fruit to reach the goal. Fewer moves earn more stars."),
            Stage(2, "Pond", 1, "Two quick keys make a U-turn."),
            Stage(3, "Toadstool", 11, "Golden fruit is worth three, until its ring runs out."),
            Stage(4, "Butterfly", 11, "This fruit moves. Aim for where it is going."),
            Stage(5, "Rooms", 15, "Your body can block a door. Leave by the other one."),
            Stage(6, "Orchard", 8, "You will grow fast. Keep a way open to your tail."),
        ),
    ),
    World(
        "The Lagoon",
        "pond",
        "Teleporters",
        (
            Stage(7, "Oxbow", 3, "Go into one ring, and you come out of the other."),
            Stage(8, "Whale", 9, "Swim in at the mouth. The ring inside is a way out."),
            Stage(9, "Locks", 10, "A ring leads to a ring, and a diamond to a diamond."),
            Stage(10, "Rapids", 9, "Go with the river: its end leads back to its start."),
            Stage(11, "Islands", 6, "You leave a ring heading the way you went in."),
            Stage(12, "Lily pads", 13, "Three pairs. Find the matching shape before you jump."),
        ),
    ),
    World(
        "The Desert",
        "desert",
        "Monsters",
        (
            Stage(13, "Oasis", 4, "Keep off the monster. An arrow shows its next step."),
            Stage(14, "Pyramid", 1, "If a mummy bars one stair, take the other."),
            Stage(15, "Cactus", 1, "Go up one side of an arm, and come down the other."),
            Stage(16, "Pillars", 15, "Look down a lane before you turn into it."),
            Stage(17, "Hourglass", 9, "The neck is one cell wide. The rings go round it."),
            Stage(18, "Speedway", 11, "No monsters here, only speed. Turn early."),
        ),
    ),
    World(
        "The Night",
        "night",
        "Open edges",
        (
            Stage(19, "Moon", 9, "Leave by a dotted edge, and you come in at the other side."),
            Stage(20, "Window", 6, "The way to the next pane is over the edge."),
            Stage(21, "Spiral", 6, "Wind your way in, and let the ring take you out."),
            Stage(22, "Fireflies", 7, "The short way to a firefly may be over the edge."),
            Stage(23, "Comets", 5, "Climb beside a comet's tail, or go round by the edge."),
            Stage(24, "Zoo", 11, "Each cage has two doors. Use the one its monster does not."),
        ),
    ),
    World(
        "The Lair",
        "lair",
        "Hunters",
        (
            Stage(25, "Hound", 4, "A hunter follows your head, at half your speed. Keep going."),
            Stage(26, "Snares", 4, "Hunters never go round. Put a hook between you and them."),
            Stage(27, "Jaws", 1, "Two hunters. Draw them together, then go round both."),
            Stage(28, "Labyrinth", 5, "There is no room to turn. Plan two corners ahead."),
            Stage(29, "Lair", 9, "No monster can cross your body. Use it as a shield."),
            Stage(30, "Ouroboros", 8, "All that you have met is here. Good luck."),
        ),
    ),
    World(
        "The Snow",
        "snow",
        "The way home",
        (
            Stage(31, "Snowflake", 8, "Eat all the fruit. Then your hole opens, and you go home."),
            Stage(32, "Cabin", 1, "Fetch the keys from the monsters. The last opens the cabin."),
            Stage(33, "Sheds", 8, "Empty the sheds. Push a crate in, but never into a wall."),
            Stage(34, "Igloo", 8, "Shrink to 14 on toadstools, then fetch the igloo's key.", 14),
            Stage(35, "Wolves", 10, "Catch all the fruit. Then take the key, and run for home."),
            Stage(36, "Homeward", 2, "Three keys open the house. Only 14 fit into the igloo.", 14),
        ),
    ),
)
STAGES: Final = tuple(stage for world in WORLDS for stage in world.stages)
## The worlds that the ending celebrates. It is shown after FINALE, and the last world follows.
FIRST_WORLDS: Final = WORLDS[:-1]
FINALE: Final = FIRST_WORLDS[-1].stages[-1]


def openers_of(stage: Stage) -> tuple[Stage, ...]:
    """Return the stages whose clear unlocks this one: the two before it, or only the finale."""
    before = STAGES[: stage.number - 1][-2:]
    return (FINALE,) if before[-1:] == (FINALE,) else before
