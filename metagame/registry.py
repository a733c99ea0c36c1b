"""The one mechanism by which a higher package plugs into a lower one."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Generic, Protocol, TypeVar

PLUGIN_MODULES = ("actions", "bots", "panels", "report", "rulebook", "settings", "sheets", "steps", "plugin")


class Named(Protocol):
    @property
    def name(self) -> str: ...


Item = TypeVar("Item", bound=Named)


class Registry(Generic[Item]):
    """Named things, listed by their `order` where they have one and otherwise as registered."""

    def __init__(self) -> None:
        self._items: dict[str, Item] = {}

    def add(self, item: Item) -> Item:
        if item.name in self._items:
            raise ValueError(f"{item.name} is registered twice")
        self._items[item.name] = item
        return item

    def get(self, name: str) -> Item | None:
        return self._items.get(name)

    def __getitem__(self, name: str) -> Item:
        return self._items[name]

    def __iter__(self) -> Iterator[Item]:
        return iter(sorted(self._items.values(), key=lambda item: getattr(item, "order", 0)))


def discover(package: str) -> None:
    """Import the modules of a package, and of its subjects, that register something."""
    for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        if module.ispkg:
            discover(module.name)
        elif module.name.rpartition(".")[2] in PLUGIN_MODULES:
            import_module(module.name)
