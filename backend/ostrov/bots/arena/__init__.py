"""Games between bots, with no server: one, a series of them, and their win rates."""
