from rest_framework import serializers

from metagame.api.views import Reference, RowSerializer, Table
from universities.courses import queries
from universities.courses.models import Course


class CourseSerializer(RowSerializer):
    university = Reference()
    technology = Reference()
    author = Reference()
    post = serializers.CharField(source="post.uid", help_text="The post that is the course, with its files.")
    text = serializers.CharField()
    contract = serializers.CharField(source="contract.uid")

    class Meta:
        model = Course
        fields = [
            "id",
            "university",
            "technology",
            "author",
            "contract",
            "post",
            "text",
            "published_day",
            "quality",
            "ended",
        ]


class Courses(Table):
    """Every course whose contract has been signed."""

    serializer_class = CourseSerializer
    rows = staticmethod(queries.courses)
