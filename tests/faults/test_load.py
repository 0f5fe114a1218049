"""The short form of `python -m benchmarks.load`: that it runs, and not how fast."""

from concurrent.futures import ThreadPoolExecutor

from benchmarks.load import scenarios
from benchmarks.load.bench import Bench


async def test_whole_games_are_acked_and_the_relay_sends_the_same_bytes(postgres, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        figures = await scenarios.cpu(Bench(postgres, tmp_path, pool, scale=0, minutes=0))
    assert min(figure.value for figure in figures) > 0
