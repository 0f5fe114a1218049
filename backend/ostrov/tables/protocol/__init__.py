"""The features put together: what is read from a socket, how it is judged, and what is stored and sent."""
