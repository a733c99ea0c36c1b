import psycopg
import pytest
from redis import Redis
from redis.exceptions import ConnectionError as RedisDown

from tests import services


def test_postgres_answers_until_the_block_ends():
    with services.postgres() as url, psycopg.connect(url) as database:
        assert database.execute("select 'Пётр', current_setting('fsync')").fetchone() == ("Пётр", "off")
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(url)


def test_redis_answers_until_the_block_ends():
    with services.redis() as url:
        assert Redis.from_url(url).ping()
    with pytest.raises(RedisDown):
        Redis.from_url(url).ping()


@pytest.mark.parametrize(("ci", "outcome", "status"), [("", pytest.skip, 0), ("true", pytest.fail, 1)])
def test_a_missing_program_is_a_skip_except_in_ci(monkeypatch, capsys, ci, outcome, status):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(services, "find", lambda program: None)
    with pytest.raises(BaseException, match="install the thing") as raised:
        services.require("thing", "the thing")
    assert raised.type is outcome.Exception
    assert services.main([]) == status
    assert "install PostgreSQL" in capsys.readouterr().out
