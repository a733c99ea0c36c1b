from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metagame.accounts.models import User
from metagame.api.errors import error_body
from metagame.api.views import Figures
from metagame.workbook.loading import load_workbook
from metagame.workbook.reading import read_files
from metagame.workbook.sheets import all_sheets
from metagame.workbook.views import by_name


class UploadSerializer(Figures):
    files = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)
    dry_run = serializers.BooleanField(default=False)


class ProblemSerializer(Figures):
    sheet = serializers.CharField()
    row = serializers.IntegerField(allow_null=True)
    column = serializers.CharField()
    cause = serializers.CharField()


class DifferenceSerializer(Figures):
    sheet = serializers.CharField()
    row = serializers.IntegerField()
    name = serializers.CharField()
    column = serializers.CharField(help_text="Empty for something new.")
    before = serializers.CharField()
    after = serializers.CharField()


class ReportSerializer(Figures):
    name = serializers.CharField()
    game = serializers.CharField(source="game.uid", allow_null=True, help_text="Null unless it was loaded.")
    is_new = serializers.BooleanField()
    differences = DifferenceSerializer(many=True)
    problems = ProblemSerializer(many=True, source="errors")
    warnings = ProblemSerializer(many=True)


class LoadWorkbook(APIView):
    """Create a game from a workbook, or update the caller's game of that name. For masters."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=UploadSerializer, responses={200: ReportSerializer, 400: ReportSerializer})
    def post(self, request: Request) -> Response:
        user = request.user
        if not isinstance(user, User) or not user.is_organiser:
            raise PermissionDenied
        form = UploadSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        files = by_name((file.name, file.read()) for file in form.validated_data["files"])
        report = load_workbook(read_files(files, all_sheets()), user, dry_run=form.validated_data["dry_run"])
        body: dict[str, Any] = dict(ReportSerializer(report).data)
        if report.errors:
            message = _("The workbook was refused, and nothing was changed.")
            return Response(error_body("bad_workbook", message) | body, 400)
        return Response(body)
