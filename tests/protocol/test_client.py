"""The Python client, the bot in the docs, and the commands that use the solver."""

import asyncio
import json
import re
import sys
from pathlib import Path

import pytest

from sweeproom_protocol.client import Disconnected, Refused, create_room, join, watch
from sweeproom_protocol.settings import Settings
from tests.support.server import COMMAND

LAYOUT = ["....", "....", "...*"]


async def run(*words, given=b""):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*map(str, words), stdin=pipe, stdout=pipe, stderr=pipe)
    output, errors = await process.communicate(given)
    return process.returncode, output.decode(), errors.decode()


async def test_the_client_keeps_its_board_and_seat_through_a_restart(own_server):
    room = await create_room(own_server.url, Settings(layout=LAYOUT))
    async with join(room.play_url, name="Ada") as player, watch(room.watch_url) as spectator:
        await player.mark(0, 2)
        events = player.events()
        welcomed = asyncio.ensure_future(anext(event async for event in events if event.type == "welcome"))
        await own_server.restart()
        assert (await welcomed).player == 2
        await player.click(0, 0)
        assert player.rows == ["0000", "0011", "M01."]
        await spectator.until(lambda: spectator.rows == player.rows)
        with pytest.raises(Refused) as refusal:
            await spectator.click(0, 0)
        assert refusal.value.code == "read_only"


async def test_the_client_gives_up_on_a_room_that_is_gone(server):
    with pytest.raises(Disconnected, match="no_such_room") as failure:
        async with join(f"{server.url}/play/{'x' * 22}"):
            pass
    assert failure.value.final


async def test_the_bot_in_the_docs_plays_a_game(table):
    [program] = re.findall(r"```python\n(.*?)```", Path("docs/bots.md").read_text(), re.DOTALL)
    assert len(program.splitlines()) <= 20
    host = await table.seat(width=6, height=6, mines=3)
    status, output, errors = await run(sys.executable, "-c", program, host.keys["play_url"])
    await host.sync()
    assert (status, errors, output.strip()) == (0, "", host.board["status"])
    assert host.game["status"] == "over"


async def test_the_built_in_bot_wins_a_no_guess_game_and_is_not_ranked(table):
    host = await table.seat(deal="no_guess")
    await host.mark(**host.game["start"])
    status, output, _ = await run(*COMMAND, "bot", host.keys["play_url"], "--pace", 25, "--games", 1)
    await host.sync()
    assert (status, host.board["status"], host.room["players"][1]["bot"]) == (0, "won", True)
    assert "won" in output
    assert not host.seen("ranked")


async def test_solve_prints_a_grid_or_json():
    status, output, _ = await run(*COMMAND, "solve", "-", "--mines", 2, given=b"...\n121\n000\n")
    assert (status, output.split()[:4]) == (0, ["mine", "safe", "mine", "1"])
    _, output, _ = await run(*COMMAND, "solve", "-", "--mines", 1, "--json", given=b"M?\n11\n")
    assert json.loads(output) == {"risk": [[0.5, 0.5], [None, None]]}


async def test_generate_repeats_itself_for_a_seed():
    words = (*COMMAND, "generate", "--width", 9, "--height", 7, "--mines", 12, "--count", 2, "--json", "--seed", 5)
    first, second = await asyncio.gather(run(*words), run(*words))
    assert first == second
    assert ["".join(json.loads(line)["layout"]).count("*") for line in first[1].splitlines()] == [12, 12]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve - --mines 1", "impossible"),
        ("solve missing.txt --mines 1", "cannot read missing.txt"),
        ("generate --width 101", "2 to 100"),
        ("generate --width 2 --height 2 --mines 2 --timeout 0.2", "guess"),
        ("bot http://localhost/watch/code", "only watches"),
    ],
)
async def test_a_command_that_cannot_be_done_says_why_in_one_line(words, cause):
    status, _, errors = await run(*COMMAND, *words.split(), given=b"8.\n..\n")
    assert (status, len(errors.splitlines())) == (1, 1)
    assert cause in errors
