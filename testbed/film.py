"""A whole film with plain changes. The server sends the same frames, one by one and as patches."""

from ostrov.formats.film import Film, first_scene, frames_of


def film(record):
    shots = list(frames_of(record))
    turning_points = tuple(point for _, point in shots if point is not None)
    return Film(record.players, first_scene(record), tuple(frame for frame, _ in shots), turning_points)
