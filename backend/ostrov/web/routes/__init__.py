"""The HTTP routes, a file for each subject, and the built client."""
