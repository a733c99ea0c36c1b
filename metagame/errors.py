from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Refused(Exception):
    """An action cannot be done. Raising it rolls back whatever the action had changed."""

    def __init__(
        self,
        code: str,
        message: StrOrPromise,
        rule: str = "",
        *,
        field: str = "",
        fields: dict[str, list[str]] | None = None,
        status: int = 409,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = str(message)
        self.rule = rule
        self.fields = fields or ({field: [self.message]} if field else {})
        self.status = status
