"""The sheets that packages register, and the function that loads a row of each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from metagame.registry import Registry
from metagame.workbook.schema import Column, Sheet

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from metagame.workbook.editing import RowEdit


@dataclass(frozen=True)
class SheetLoader:
    name: str
    sheet: Sheet
    load_row: Callable[[RowEdit], Any]
    """Returns what the row stands for, or None if nothing came of it."""
    order: int
    """A sheet may name only what earlier sheets made."""


@dataclass(frozen=True)
class ExtraColumns:
    """A higher package's columns on lower ones' sheets."""

    name: str
    sheets: tuple[str, ...]
    columns: tuple[Column, ...]
    load_row: Callable[[RowEdit, Any], None]
    """Takes what the sheet's own function returned."""


loaders: Registry[SheetLoader] = Registry()
extra_columns: Registry[ExtraColumns] = Registry()
Function = TypeVar("Function", bound=Callable[..., Any])


def sheet(
    name: str,
    russian: str,
    help: StrOrPromise,
    *columns: Column,
    order: int,
    key: tuple[str, ...] = (),
    aliases: tuple[str, ...] = (),
    required: bool = False,
) -> Callable[[Function], Function]:
    """Register a sheet. Unless `key` says otherwise, its first column tells rows apart."""

    def register(function: Function) -> Function:
        definition = Sheet(name, russian, columns, key or (columns[0].name,), help, required, aliases)
        loaders.add(SheetLoader(name, definition, function, order))
        return function

    return register


def extras_of(sheet_name: str) -> list[ExtraColumns]:
    return [extra for extra in extra_columns if sheet_name in extra.sheets]


def all_sheets() -> list[Sheet]:
    return [
        replace(
            loader.sheet,
            columns=loader.sheet.columns + tuple(c for extra in extras_of(loader.name) for c in extra.columns),
        )
        for loader in loaders
    ]
