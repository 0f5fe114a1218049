"""No table waits for another's map."""

import asyncio

from testbed.players import Site

ROWS = "\n".join(" " * abs(row) + " ".join("m" * (21 - abs(row))) for row in range(-10, 11))
# No shuffle keeps these tokens apart, so laying it takes as long as laying ever does.
HUGE = f'''
picture = """
{ROWS}
"""
[regions.m]
terrains = {{ forest = 66, pasture = 66, fields = 66, hills = 66, mountains = 66, desert = 1 }}
tokens = {[6, 8, 5] * 110}
'''


async def test_other_tables_play_and_lay_their_maps_while_a_huge_one_is_laid(start_server, tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "huge.toml").write_text(HUGE)
    async with Site(start_server(seeds_dir=tmp_path / "maps")) as site:
        code, tokens = await site.table()
        ana = await site.connect(code, tokens[0])
        making = asyncio.create_task(site.table(people=1, map="huge"))
        for _ in range(3):
            await ana.do("reshuffle")
        assert not making.done()
        huge, _ = await making
        assert len((await site.get(f"/tables/{huge}"))["board"]["hexes"]) == 331
