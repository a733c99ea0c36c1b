"""The groups that sockets join, and sending to them from ordinary code."""

import asyncio
import json
import logging
from collections.abc import Mapping
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

Frames = Mapping[str, dict[str, Any] | None]
"""By group. None closes its sockets."""

server_loop: asyncio.AbstractEventLoop | None = None
"""Set by the first socket. The in-memory layer works only on the loop that its sockets run on."""


def everyone(game_id: int) -> str:
    return f"game.{game_id}"


def masters(game_id: int) -> str:
    return f"game.{game_id}.masters"


def player(game_id: int, user_id: int) -> str:
    return f"game.{game_id}.player.{user_id}"


def login(game_id: int, user_id: int) -> str:
    """A player's sockets or a master's."""
    return f"game.{game_id}.login.{user_id}"


def running_loop() -> asyncio.AbstractEventLoop | None:
    return server_loop if server_loop and server_loop.is_running() else None


def anyone_can_hear() -> bool:
    return bool(settings.REDIS_URL or running_loop())


def shut_out(game_id: int, user_id: int | None) -> None:
    """Close a login's sockets once it has lost its part in the game: they are checked only as they open."""
    if user_id and anyone_can_hear():
        transaction.on_commit(lambda: send({login(game_id, user_id): None}), robust=True)


def send(frames: Frames) -> None:
    if loop := running_loop():
        asyncio.run_coroutine_threadsafe(deliver(frames), loop)
    else:
        async_to_sync(deliver)(frames)


async def deliver(frames: Frames) -> None:
    layer = get_channel_layer()
    try:
        for group, frame in frames.items():
            message = {"type": "shut_out"} if frame is None else {"type": "frame", "text": json.dumps(frame)}
            await layer.group_send(group, message)
    except Exception as error:
        # The change is committed; pages catch up when they next reconnect or reload.
        logger.warning("Open pages could not be told of a change: %s", error)
