"""A statement's line names the kind of asset that moved. Higher packages say what each is called."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from metagame.registry import Registry

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class AssetLabel:
    name: str
    """Also the name of its icon and its colour."""
    label: StrOrPromise


asset_labels: Registry[AssetLabel] = Registry()
