from django.urls import reverse
from django_filters import rest_framework as filters
from rest_framework import serializers

from metagame.api.views import Figures, Listing, Reference, RowSerializer, Table
from metagame.calendar import queries
from metagame.calendar.models import Attendance, CalendarLink, Sitting


class SittingSerializer(RowSerializer):
    host = Reference(allow_null=True, help_text="Null for the masters.")
    going = serializers.BooleanField(allow_null=True, help_text="The caller's own answer.")
    going_count = serializers.IntegerField()

    class Meta:
        model = Sitting
        fields = [
            *("id", "kind", "title", "text", "place", "starts_at", "minutes"),
            *("is_public", "host", "cancelled", "going", "going_count"),
        ]


class Sittings(Table):
    """Open sittings, and those to which the caller is invited."""

    serializer_class = SittingSerializer
    rows = staticmethod(queries.with_answers)


class AttendanceSerializer(serializers.ModelSerializer[Attendance]):
    sitting = Reference()
    character = Reference()

    class Meta:
        model = Attendance
        fields = ["sitting", "character", "going", "came"]


class AttendanceFilter(filters.FilterSet):
    sitting = filters.CharFilter("sitting__uid")


class Attendances(Listing):
    """The caller's own attendance, and everyone's at the sittings that they host."""

    serializer_class = AttendanceSerializer
    rows = staticmethod(queries.attendances)
    filterset_class = AttendanceFilter


class CalendarLinkSerializer(Figures):
    url = serializers.SerializerMethodField()

    def get_url(self, link: CalendarLink) -> str:
        return reverse("calendar-feed", args=[link.secret])


class CalendarLinks(Listing):
    """The address of the caller's iCalendar feed, once they have made one."""

    serializer_class = CalendarLinkSerializer
    rows = staticmethod(lambda viewer: list(filter(None, [queries.own_link(viewer)])))
