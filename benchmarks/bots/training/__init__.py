"""The trainer of `master`'s network. docs/bots.md says how to run it."""
