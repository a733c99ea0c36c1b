"""Personal tokens for the API."""

import hashlib
import secrets
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from metagame.accounts.models import Token, User


def digest(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def create_token(user: User, name: str) -> str:
    """The token itself, which is shown once and not kept."""
    secret = f"mg_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, name=name, digest=digest(secret.encode()))
    return secret


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _space, secret = get_authorization_header(request).partition(b" ")
        if scheme.lower() != b"bearer":
            return None
        token = Token.objects.select_related("user").filter(digest=digest(secret.strip())).first()
        if token is None:
            raise AuthenticationFailed(_("This token is unknown or revoked."))
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
