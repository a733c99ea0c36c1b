"""Every error of the API has one shape."""

from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers
from rest_framework.response import Response

from metagame.errors import Refused


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Stable: programs can rely on it.")
    message = serializers.CharField(help_text="In the language of Accept-Language.")
    rule = serializers.CharField(help_text="The number of the rule at fault, if there is one.")

    def get_fields(self) -> dict[str, Any]:
        # Declared here because a serializer has an attribute of this name.
        by_field = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
        return {**super().get_fields(), "fields": by_field}


def error_body(code: str, message: str, rule: str = "", fields: Any = None) -> dict[str, Any]:
    return {"code": code, "message": message, "rule": rule, "fields": fields or {}}


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refused):
        return Response(error_body(error.code, error.message, error.rule, error.fields), error.status)
    if isinstance(error, Http404 | exceptions.NotFound):
        return Response(error_body("not_found", _("There is no such thing here.")), 404)
    if isinstance(error, exceptions.ValidationError):
        return Response(error_body("invalid", _("Some fields need mending."), fields=error.detail), 400)
    if isinstance(error, exceptions.APIException):
        challenge = getattr(error, "auth_header", None)
        headers = {"WWW-Authenticate": challenge} if challenge else None
        return Response(error_body(error.default_code, str(error.detail)), error.status_code, headers=headers)
    return None
