import asyncio
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from metagame.games.models import Game
from metagame.games.viewer import find_viewer
from metagame.live import groups

SHUT_OUT = 4403


class GameConsumer(AsyncWebsocketConsumer):
    """Tells an open page which topics changed. It takes nothing from the page."""

    is_shut_out = False

    async def connect(self) -> None:
        groups.server_loop = asyncio.get_running_loop()
        self.groups = await self.groups_to_join() if self.from_this_site() else []
        if not self.groups:
            await self.close()
            return
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()

    def from_this_site(self) -> bool:
        headers = dict(self.scope["headers"])
        origin = headers.get(b"origin", b"").decode("latin-1")
        host = headers.get(b"host", b"").decode("latin-1")
        return origin in ("", settings.SITE_URL, f"http://{host}", f"https://{host}")

    @database_sync_to_async
    def groups_to_join(self) -> list[str]:
        user = self.scope["user"]
        game = Game.objects.filter(uid=self.scope["url_route"]["kwargs"]["game"]).first()
        viewer = find_viewer(user, game) if game and user.is_authenticated else None
        if viewer is None:
            return []
        own = groups.masters(viewer.game.pk) if viewer.is_master else groups.player(viewer.game.pk, user.pk)
        return [groups.everyone(viewer.game.pk), own, groups.login(viewer.game.pk, user.pk)]

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels hops to a thread before each handler to close old connections; a frame needs none.
        if message["type"] not in ("frame", "shut_out"):
            await super().dispatch(message)
        elif self.is_shut_out:
            return  # It stays in its groups until the browser has answered the closing.
        elif message["type"] == "frame":
            await self.send(message["text"])
        else:
            self.is_shut_out = True
            await self.close(SHUT_OUT)


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()
