"""Colours written as #rrggbb: mixing them, and telling how well one shows on another."""


def channels(color: str) -> list[int]:
    """Return the red, the green and the blue, each from 0 to 255."""
    return list(bytes.fromhex(color.removeprefix("#")))


def mix(color: str, other: str, share: float) -> str:
    """Return the colour with that share of the other in it."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def lighter(color: str, share: float) -> str:
    """Return the colour with that share of white mixed in."""
    return mix(color, "#ffffff", share)


def darker(color: str, share: float) -> str:
    """Return the colour with that share of black mixed in."""
    return mix(color, "#000000", share)


def luminance(color: str) -> float:
    """Return how much light the colour gives, from 0 to 1, as WCAG defines it."""
    shares = (channel / 255 for channel in channels(color))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    """Return the WCAG contrast ratio of two colours, from 1 to 21. Text needs 4.5."""
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)
