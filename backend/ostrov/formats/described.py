"""For large answers that Pydantic only describes, in the API's document, and never checks or writes."""

from pydantic import with_config

# Their schemas would otherwise take a sixth of the server's start.
only_described = with_config(defer_build=True)
