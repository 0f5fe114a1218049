"""The hex grid that every map lies on.

Hexes, corners and edges are numbered once, outward from the middle, so that a set of places is a bit
mask and a small map's masks are small integers. docs/record.md describes the names.
"""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

RADIUS: Final = 10

_Item = TypeVar("_Item")

# Steps from a hex to the names of what lies around it, clockwise. Edge i joins corners i and i + 1.
_CORNER_STEPS: Final = ((0, 0, "N"), (1, -1, "S"), (0, 1, "N"), (0, 0, "S"), (-1, 1, "N"), (0, -1, "S"))
_EDGE_STEPS: Final = ((0, 0, "NE"), (1, 0, "W"), (0, 1, "NW"), (-1, 1, "NE"), (0, 0, "W"), (0, 0, "NW"))


def distance(q: int, r: int) -> int:
    """Steps from the middle of the grid."""
    return max(abs(q), abs(r), abs(q + r))


def mask_of(places: Iterable[int]) -> int:
    mask = 0
    for place in places:
        mask |= 1 << place
    return mask


def pick(by_place: list[_Item], mask: int) -> list[_Item]:
    """From a list that has something for each place, what it has for the places in the mask."""
    items = []
    while mask:
        highest = mask.bit_length() - 1
        items.append(by_place[highest])
        mask ^= 1 << highest
    items.reverse()
    return items


def sorted_names(names: list[str], mask: int) -> list[str]:
    """In an order that does not depend on how the places are numbered."""
    return sorted(pick(names, mask))


def places_in(mask: int) -> list[int]:
    places = []
    while mask:
        places.append(highest := mask.bit_length() - 1)
        mask ^= 1 << highest
    places.reverse()
    return places


def _around_each_hex(steps: Sequence[tuple[int, int, str]], numbers: dict[str, int]) -> list[list[int]]:
    """Each place is given the next of the `numbers` when it is first met."""
    return [
        [numbers.setdefault(f"{q + dq},{r + dr},{side}", len(numbers)) for dq, dr, side in steps]
        for q, r in HEX_COORDINATES
    ]


def _groups_with(groups: Sequence[Sequence[int]], count: int) -> list[list[int]]:
    """For each member, the groups that it is in."""
    found: list[list[int]] = [[] for _ in range(count)]
    for number, group in enumerate(groups):
        for member in group:
            found[member].append(number)
    return found


_SPAN: Final = range(-RADIUS, RADIUS + 1)
HEX_COORDINATES: Final = sorted(
    ((q, r) for r in _SPAN for q in _SPAN if distance(q, r) <= RADIUS), key=lambda at: distance(*at)
)
HEXES: Final = {f"{q},{r}": number for number, (q, r) in enumerate(HEX_COORDINATES)}
CORNERS: Final[dict[str, int]] = {}
EDGES: Final[dict[str, int]] = {}
CORNERS_OF_HEX: Final = _around_each_hex(_CORNER_STEPS, CORNERS)
EDGES_OF_HEX: Final = _around_each_hex(_EDGE_STEPS, EDGES)

HEX_NAMES: Final = list(HEXES)
CORNER_NAMES: Final = list(CORNERS)
EDGE_NAMES: Final = list(EDGES)

_ENDS: Final = {
    edge: (corners[side], corners[(side + 1) % 6])
    for edges, corners in zip(EDGES_OF_HEX, CORNERS_OF_HEX, strict=True)
    for side, edge in enumerate(edges)
}
ENDS_OF_EDGE: Final = [_ENDS[edge] for edge in range(len(EDGES))]
HEXES_OF_CORNER: Final = _groups_with(CORNERS_OF_HEX, len(CORNERS))
HEXES_OF_EDGE: Final = _groups_with(EDGES_OF_HEX, len(EDGES))
NEIGHBOURS_OF_HEX: Final = [
    [other for edge in edges for other in HEXES_OF_EDGE[edge] if other != number]
    for number, edges in enumerate(EDGES_OF_HEX)
]
# From each corner: the bit of each edge that leaves it, and the corner at that edge's far end.
STEPS_FROM_CORNER: Final = [
    [(1 << edge, sum(ENDS_OF_EDGE[edge]) - corner) for edge in edges]
    for corner, edges in enumerate(_groups_with(ENDS_OF_EDGE, len(CORNERS)))
]

HEX_CORNER_MASK: Final = [mask_of(corners) for corners in CORNERS_OF_HEX]
HEX_EDGE_MASK: Final = [mask_of(edges) for edges in EDGES_OF_HEX]
EDGE_CORNER_MASK: Final = [mask_of(ends) for ends in ENDS_OF_EDGE]
CORNER_EDGE_MASK: Final = [sum(bit for bit, _ in steps) for steps in STEPS_FROM_CORNER]
CORNER_HEX_MASK: Final = [mask_of(hexes) for hexes in HEXES_OF_CORNER]
EDGE_HEX_MASK: Final = [mask_of(hexes) for hexes in HEXES_OF_EDGE]
# A corner and those one edge away: where a building there leaves no room for another.
CORNER_VICINITY_MASK: Final = [
    mask_of([corner, *(far for _, far in steps)]) for corner, steps in enumerate(STEPS_FROM_CORNER)
]


def union(masks: list[int], places: Iterable[int]) -> int:
    whole = 0
    for place in places:
        whole |= masks[place]
    return whole


def union_over(masks: list[int], places: int) -> int:
    """As `union`, with the places as a mask."""
    whole = 0
    while places:
        highest = places.bit_length() - 1
        whole |= masks[highest]
        places ^= 1 << highest
    return whole


def edges_at(corners: int) -> int:
    return union_over(CORNER_EDGE_MASK, corners)


def ends_of(edges: int) -> int:
    return union_over(EDGE_CORNER_MASK, edges)


def hexes_along(edges: int) -> int:
    return union_over(EDGE_HEX_MASK, edges)


def hex_groups(hexes: Iterable[int]) -> list[list[int]]:
    """Split hexes into groups that touch, the largest first."""
    left = set(hexes)
    groups = []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for member in group:
            touching = [other for other in NEIGHBOURS_OF_HEX[member] if other in left]
            left.difference_update(touching)
            group += touching
        groups.append(group)
    return sorted(groups, key=len, reverse=True)
