"""Players with real browsers, and the scenes that they start from."""
