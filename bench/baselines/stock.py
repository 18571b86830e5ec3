"""Baselines on plain FastAPI: a `send_text` loop, and an echo. `--no-deflate` turns compression off."""

import socket
import sys

import uvicorn
from fastapi import FastAPI, WebSocket

app = FastAPI()
spectators: list[WebSocket] = []


@app.websocket("/ws/play")
async def play(player: WebSocket) -> None:
    """Pass each message on to every spectator, and then acknowledge it."""
    await player.accept()
    async for message in player.iter_text():
        for spectator in spectators:
            await spectator.send_text(message)
        await player.send_text('{"type":"ack"}')


@app.websocket("/ws/watch")
async def watch(spectator: WebSocket) -> None:
    """Join the audience."""
    await spectator.accept()
    spectators.append(spectator)
    await spectator.receive()
    spectators.remove(spectator)


@app.websocket("/ws/echo")
async def echo(player: WebSocket) -> None:
    """Send each message back."""
    await player.accept()
    async for message in player.iter_text():
        await player.send_text(message)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(app, log_level="critical", ws_per_message_deflate="--no-deflate" not in sys.argv)
    uvicorn.Server(config).run([listener])
