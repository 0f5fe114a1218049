"""The server on HTTP: its routes, its socket, and the edge that stands before both."""
