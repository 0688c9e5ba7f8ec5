"""The host that the browser tests and the benchmarks stand on."""

import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from tools.host import Host


@pytest.fixture
def host(tmp_path):
    (tmp_path / "index.html").write_text("home")
    (tmp_path / "big.png").write_bytes(bytes(10_000))
    host = Host(tmp_path)
    yield host
    host.stop()


def test_downloads_share_one_throttled_link_and_are_counted(host):
    host.throttle(kilobits=1600, latency_ms=50)
    began = time.monotonic()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: urlopen(f"{host.url}big.png").read(), range(3)))
    # 30,000 bytes at 200,000 a second, after the latency. A busy machine can only add to it.
    assert time.monotonic() - began >= 0.2
    assert host.sent == [("/club/rules/big.png", 10_000)] * 3


def test_once_stopped_it_answers_nothing_on_an_open_connection(host):
    connection = HTTPConnection(*host.server_address)
    connection.request("GET", "/club/rules/")
    assert connection.getresponse().read() == b"home"
    host.stop()
    connection.request("GET", "/club/rules/")
    with pytest.raises(ConnectionError):
        connection.getresponse()
