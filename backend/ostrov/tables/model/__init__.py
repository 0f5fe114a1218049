"""A table as a value, and what a feature is built from."""
