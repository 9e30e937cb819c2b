"""The campaign: five worlds of six levels, in the order in which they are played."""

from typing import Final, NamedTuple


class Stage(NamedTuple):
    """A bundled level's place in the campaign. `library.bundled_level(name)` reads the level."""

    ## From 1, through all the worlds.
    number: int
    name: str
    ## Always the same, so that the level can be learnt.
    seed: int
    ## One short line for the ready screen.
    lesson: str


class World(NamedTuple):
    """Six stages in one theme. The first shows the world's idea alone."""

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
            Stage(1, "Pond", 1, "Eat fruit to reach the goal. Fewer moves earn more stars."),
            Stage(2, "Clover", 2, "Golden fruit is worth three, until its ring runs out."),
            Stage(3, "Butterfly", 3, "This fruit moves. Aim for where it is going."),
            Stage(4, "Toadstool", 4, "Two quick keys make a U-turn. Try it in the stalk."),
            Stage(5, "Rooms", 5, "Your body can block a door. Leave by the other one."),
            Stage(6, "Orchard", 6, "You will grow fast. Keep a way open to your tail."),
        ),
    ),
    World(
        "The Lagoon",
        "pond",
        "Teleporters",
        (
            Stage(7, "Oxbow", 7, "Go into one ring, and you come out of the other."),
            Stage(8, "Islands", 8, "You leave a teleporter heading the way you went in."),
            Stage(9, "Whale", 9, "Swim in at the mouth. The ring inside is a way out."),
            Stage(10, "Locks", 10, "A ring leads to a ring, and a diamond to a diamond."),
            Stage(11, "Lily pads", 11, "Three pairs. Find the matching shape before you jump."),
            Stage(12, "Rapids", 12, "Go with the river: its end leads back to its start."),
        ),
    ),
    World(
        "The Desert",
        "desert",
        "Monsters",
        (
            Stage(13, "Oasis", 13, "Keep off the monsters. An arrow shows each one's next step."),
            Stage(14, "Pillars", 14, "Look down a lane before you turn into it."),
            Stage(15, "Pyramid", 15, "If a mummy bars one stair, take the other."),
            Stage(16, "Cactus", 16, "Go up one side of an arm, and come down the other."),
            Stage(17, "Hourglass", 17, "The neck is one cell wide. The rings go round it."),
            Stage(18, "Speedway", 18, "No monsters here, only speed. Turn early."),
        ),
    ),
    World(
        "The Night",
        "night",
        "Open edges",
        (
            Stage(19, "Moon", 19, "Leave by a dotted edge, and you come in at the other side."),
            Stage(20, "Window", 20, "The way to the next pane is over the edge."),
            Stage(21, "Fireflies", 21, "The short way to a firefly may be over the edge."),
            Stage(22, "Zoo", 22, "Each cage has two doors. Use the one its monster does not."),
            Stage(23, "Comets", 23, "Climb beside a comet's tail, and cross at a gap."),
            Stage(24, "Spiral", 24, "Wind your way in, and let the ring take you out."),
        ),
    ),
    World(
        "The Lair",
        "lair",
        "Hunters",
        (
            Stage(25, "Hound", 25, "A hunter follows your head, at half your speed. Keep going."),
            Stage(26, "Jaws", 26, "Two hunters. Draw them together, then go round both."),
            Stage(27, "Snares", 27, "Hunters never go round. Put a hook between you and them."),
            Stage(28, "Labyrinth", 28, "There is no room to turn. Plan two corners ahead."),
            Stage(29, "Lair", 29, "No monster can cross your body. Use it as a shield."),
            Stage(30, "Ouroboros", 30, "All that you have met is here. Good luck."),
        ),
    ),
)
STAGES: Final = tuple(stage for world in WORLDS for stage in world.stages)
