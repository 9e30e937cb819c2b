"""A snake's body on the screen. A frame redraws only its two ends, however long it is."""

import math
from collections import deque
from itertools import takewhile
from typing import Final, NamedTuple

from snake_game.look.body import LINK_REACH, TAPER, TIP, Link, Rib, Trail
from snake_game.look.skins import Skin
from snake_game.look.surface import Surface
from snake_game.ui.shapes import ART_SIZE
from snake_game.ui.sprites import Polygon, show_bands

## A link that is this far behind the head stays as it is until the tail comes.
SETTLED: Final = 1


class Straight(NamedTuple):
    """A straight run of links, drawn as one shape because each shape slows a repaint."""

    ## From the tail's end, each with its two ribs.
    links: deque[tuple[Link, list[Rib]]]
    polygons: list[Polygon]


class BodyPicture:
    """Draws a snake's body along its trail, with a polygon for each stripe of each link."""

    def __init__(self, surface: Surface, skin: Skin, trail: Trail) -> None:
        """Start unseen."""
        self._surface, self._skin, self._trail = surface, skin, trail
        self._shares = [share for share, _ in skin.stripes]
        self._polygons: dict[Link, list[Polygon]] = {}
        self._straights: dict[Link, Straight] = {}
        self._newest = Straight(deque(), [])
        self._drawn = (-math.inf, -math.inf)

    def draw(self, tail: float, head: float, neck: float) -> None:
        """Draw the body from trail number `tail` to `head`. The last step began at `neck`."""
        drawn_tail, drawn_head = self._drawn
        self._drawn, links = (tail, head), self._trail.links
        # In a short snake the two ends share their links.
        near_tail: list[Link] = []
        if tail != drawn_tail:
            while links[0].number < tail - TIP - 1.5:
                self._trail.meals.discard(links[0].number - 1)
                self._erase(links.popleft())
            until = max(tail, drawn_tail) - TIP + TAPER + LINK_REACH
            near_tail += takewhile(lambda link: link.number - abs(link.gate) < until, links)
            for link in near_tail:
                self._draw_link(link, neck)
        if head != drawn_head:
            since = min(head, drawn_head)
            recent = takewhile(
                lambda it: it.number + abs(it.gate) > since - SETTLED, reversed(links)
            )
            for link in list(recent)[::-1]:
                if link.number + abs(link.gate) > since - LINK_REACH and link not in near_tail:
                    self._draw_link(link, neck)
                if link.number <= head - SETTLED:
                    self._settle(link)

    def erase(self) -> None:
        """Delete the body from the canvas."""
        for link in self._trail.links:
            self._erase(link)

    def _draw_link(self, link: Link, neck: float) -> None:
        (tail, head), stripes = self._drawn, self._skin.stripes
        # A bump on the far side of a teleporter does not pull the body out of the near one.
        ribs = self._trail.ribs(link, tail, max(head, neck) if link.gate < 0 else head)
        self._leave_straight(link)
        if link not in self._polygons and ribs:
            has_mark = bool(self._surface.theme.segment_mark)
            colors = [color for _, color in stripes] + [stripes[0][1]] * has_mark
            layers = zip(self._surface.stripes, colors, strict=False)
            self._polygons[link] = [Polygon(*each, f"body {self._skin.name}") for each in layers]
        if ribs:
            self._show(self._polygons[link], ribs)
        else:
            self._erase(link)

    def _show(self, polygons: list[Polygon], ribs: list[Rib]) -> None:
        surface = self._surface
        ribs = [(surface.point(point), side * surface.size) for point, side in ribs]
        show_bands(zip(polygons, self._shares, strict=False), ribs)
        if mark := surface.theme.segment_mark:
            point, side = ribs[len(ribs) // 2] if ribs else (0j, 0j)
            factor = side * -1.5j / ART_SIZE
            polygons[-1].show(point + complex(*corner) * factor for corner in mark)

    def _settle(self, link: Link) -> None:
        """Merge a straight link into the Straight before it, or begin a new Straight with it."""
        ribs, links = self._trail.ribs(link, *self._drawn), self._newest.links
        if len(ribs) != 2 or link not in self._polygons or self._surface.theme.segment_mark:
            return
        last = links[-1][0] if links else None
        if last and (last.number + 1, last.middle + last.way_out) == (link.number, link.middle):
            self._erase(link)
        else:
            self._newest = Straight(deque(), self._polygons.pop(link))
        self._newest.links.append((link, ribs))
        self._straights[link] = self._newest
        self._show_straight(self._newest)

    def _leave_straight(self, link: Link) -> None:
        """Take the link out of its Straight, if it is in one. It is always the oldest there."""
        if straight := self._straights.pop(link, None):
            straight.links.popleft()
            self._show_straight(straight)

    def _show_straight(self, straight: Straight) -> None:
        if straight.links:
            (_, first_ribs), (_, last_ribs) = straight.links[0], straight.links[-1]
            self._show(straight.polygons, [first_ribs[0], last_ribs[-1]])
        else:
            for polygon in straight.polygons:
                polygon.erase()

    def _erase(self, link: Link) -> None:
        self._leave_straight(link)
        for polygon in self._polygons.pop(link, ()):
            polygon.erase()
