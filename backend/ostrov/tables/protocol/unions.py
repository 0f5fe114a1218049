"""Types that are put together from the features, for Pydantic and the schema."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any


def union(kinds: Iterable[Any]) -> Any:
    return reduce(or_, kinds)
