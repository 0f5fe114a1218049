"""A state machine that tries to break the promises of who may do what, on the real application."""
