"""What a restless player does next. Closing keys are left out; a click may still hit Close."""

KEYS = [
    *["Up", "Down", "Left", "Right", "Return", "space"] * 6,
    *"wasdpczrvyx123456789",
    *["Escape", "Tab", "Tab", "BackSpace", "Delete", "Prior", "Next", "F2", "F11", "plus", "minus"],
    *["ctrl+s", "ctrl+z", "ctrl+y", "ctrl+n", "ctrl+r", "Shift_L"],
]


def next_action(chance):
    """Return a kind of action and its arguments. Points are shares of the window, from (0, 0)."""

    def point():
        return (chance.uniform(-0.49, 0.49), chance.uniform(-0.49, 0.49))

    actions = {
        "press": (60, chance.choice(KEYS)),
        "click": (14, point(), chance.choice([1, 1, 1, 3, 4, 5])),
        "drag": (4, point(), point()),
        "wait": (17, chance.choice([0.02, 0.1, 0.4])),
        "resize": (3, chance.randint(420, 1270), chance.randint(420, 690)),
        "switch window": (2,),
    }
    (kind,) = chance.choices(list(actions), [weight for weight, *_ in actions.values()])
    return kind, *actions[kind][1:]
