"""The groups that sockets join, and sending to them from ordinary code."""

import asyncio
import json
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

logger = logging.getLogger(__name__)

server_loop: asyncio.AbstractEventLoop | None = None
"""Set by the first socket. The in-memory layer works only on the loop that its sockets run on."""


def everyone(game_id: int) -> str:
    return f"game.{game_id}"


def masters(game_id: int) -> str:
    return f"game.{game_id}.masters"


def player(game_id: int, user_id: int) -> str:
    return f"game.{game_id}.player.{user_id}"


def running_loop() -> asyncio.AbstractEventLoop | None:
    return server_loop if server_loop and server_loop.is_running() else None


def anyone_can_hear() -> bool:
    return bool(settings.REDIS_URL or running_loop())


def send(frames: dict[str, dict[str, Any]]) -> None:
    if loop := running_loop():
        asyncio.run_coroutine_threadsafe(deliver(frames), loop)
    else:
        async_to_sync(deliver)(frames)


async def deliver(frames: dict[str, dict[str, Any]]) -> None:
    layer = get_channel_layer()
    try:
        for group, frame in frames.items():
            await layer.group_send(group, {"type": "frame", "text": json.dumps(frame)})
    except Exception as error:
        # The change is committed; pages catch up when they next reconnect or reload.
        logger.warning("Open pages could not be told of a change: %s", error)
