"""What stands before any route: limits, guards, and the form of a refusal."""
