"""Django finds a package's tables here; each is defined beside its subject."""

from universities.campus.models import Points, Rating, University
from universities.courses.models import Course, UngradedTact

__all__ = ["Course", "Points", "Rating", "UngradedTact", "University"]
