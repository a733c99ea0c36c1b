from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from media.posts import uploads
from metagame.actions.fields import Line, Slow


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(Slow):
    default_error_messages = {"required": _("Choose a file first.")}

    def __init__(self, **kwargs: Any) -> None:
        accept = ",".join(["image/jpeg", "image/png", "image/webp", "image/gif", *uploads.DOCUMENTS])
        super().__init__(style={"widget": "file", "accept": accept}, write_only=True, **kwargs)

    def prepare(self, data: Any) -> Any:
        try:
            return uploads.prepare(data) if isinstance(data, UploadedFile) else data
        except uploads.BadUpload as error:
            return error

    def to_internal_value(self, data: Any) -> uploads.Upload:
        if isinstance(data, uploads.BadUpload):
            raise serializers.ValidationError(str(data))
        if not isinstance(data, uploads.Upload):
            self.fail("required")
        return data


class WebLink(Line):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(500, optional=True, **kwargs)
        self.validators.append(URLValidator(["http", "https"], message=_("Give a whole link, starting with https://.")))
