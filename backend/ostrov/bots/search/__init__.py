"""The one search. The engine plays every move that it tries, in a game sampled from what the seat knows."""
