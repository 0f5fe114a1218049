"""Training the network by self-play on the engine. docs/bots.md says how to run it."""
