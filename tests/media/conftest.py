import pytest

from tests.media.newsroom import newsroom


@pytest.fixture
def lab(db):
    return newsroom()
