"""Whatever a client sends gets an answer, and never a traceback or a 500."""

import json
from typing import get_args
from urllib.parse import quote

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.sync.client import connect

from sweeproom_protocol.commands import Command
from sweeproom_protocol.settings import Settings

WORDS = ["coop", "race", "flags", "expert", "opening", "blind", "M", "?", ".", "fast", "Ada", "\ud800", "\x00"]
scalars = st.one_of(
    st.integers(-1, 12),
    st.booleans(),
    st.sampled_from(WORDS),
    st.none(),
    st.integers(),
    st.floats(),
    st.text(max_size=30),
)
anything = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=6)
wishes = st.dictionaries(
    st.sampled_from(list(Settings.model_fields)), scalars | st.lists(st.text("*.", max_size=4), max_size=4), max_size=3
)
values = {"settings": wishes, "marks": st.lists(st.fixed_dictionaries({"x": scalars, "y": scalars}))}
commands = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(model.model_fields["type"].default)}
        | {name: st.integers(-1, 10) | scalars for name, field in model.model_fields.items() if field.is_required()},
        optional={
            name: values.get(name, scalars)
            for name, field in model.model_fields.items()
            if name != "type" and not field.is_required()
        },
    )
    for model in get_args(get_args(Command)[0])
)
frames = commands.map(json.dumps) | commands.map(json.dumps) | anything.map(json.dumps) | st.text() | st.binary()
bodies = wishes.map(json.dumps).map(str.encode) | anything.map(json.dumps).map(str.encode) | st.binary()


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


@settings(max_examples=150)
@given(mode=st.sampled_from(["coop", "race", "flags"]), sent=st.lists(frames, min_size=3, max_size=15))
def test_any_frames_leave_the_socket_working(server, http, mode, sent):
    keys = http.post("/api/rooms", json={"mode": mode, "layout": ["*...."] * 5, "countdown_s": 0}).json()
    opening = [{"type": "hello", "token": keys["host_token"]}, {"type": "add_bot", "pace": "slow"}, {"type": "start"}]
    with connect(f"{server.ws_url}/{keys['play_code']}", proxy=None, max_queue=None) as socket:
        for frame in (*map(json.dumps, opening), *sent, '{"type": "sync", "id": 987654}'):
            socket.send(frame)
        while (event := json.loads(socket.recv(15))).get("id") != 987654:
            pass
    assert event["type"] == "ack"


@pytest.fixture
def paths(http):
    return http.get("/openapi.json").json()["paths"]


@pytest.fixture
async def finished_game(table):
    player = await table.seat(layout=["*.", ".."])
    await player.click(0, 0)
    return player.game["id"]


@settings(max_examples=500)
@given(data=st.data())
def test_any_request_gets_an_answer_that_its_route_describes(http, paths, finished_game, data):
    path = data.draw(st.sampled_from(sorted(paths)))
    method = data.draw(st.sampled_from(sorted(paths[path])))
    part = st.just(finished_game) | st.integers(-1, 3).map(str) | st.integers().map(str) | st.text(min_size=1)
    url = path.format(
        **{name: quote(data.draw(part), safe="").replace(".", "%2E") for name in ("game", "moves", "code")}
    )
    query = data.draw(st.dictionaries(st.sampled_from(["x", "y", "board", "preset", "deal"]), part))
    headers = {"Content-Type": "application/json", "Authorization": b"Bearer \xff"}
    answer = http.request(method, url, params=query, content=data.draw(bodies), headers=headers)
    assert answer.status_code in (307, 404, 405, *map(int, paths[path][method]["responses"])), answer.text
