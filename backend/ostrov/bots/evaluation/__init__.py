"""How good a position is: what the network is told of each seat, and the network."""
