"""`rulespy serve`, on a small stand-in site."""

import gzip
import socket
import threading
from http.client import HTTPConnection

import pytest

from launcher.command import main
from launcher.server import Server, greeting


@pytest.fixture
def folder(tmp_path):
    site = tmp_path / "site"
    (site / "odd rules").mkdir(parents=True)
    (site / "assets").mkdir()
    for name in ("index.html", "404.html", "odd rules/index.html", "assets/app.js"):
        (site / name).write_text(name)
    (tmp_path / "private.txt").write_text("private")
    return site


@pytest.fixture
def get(folder):
    """Asks over one connection, as a browser does, so that a wrong length would spoil the next reply."""
    with Server(folder, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        connection = HTTPConnection(*server.server_address, timeout=30)

        def ask(path, headers=None, method="GET"):
            connection.request(method, path, headers=headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()

        yield ask
        connection.close()
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a.mjs", "text/javascript"),
        ("a.js", "text/javascript"),
        ("a.wasm", "application/wasm"),
        ("a.webmanifest", "application/manifest+json"),
        ("a.css", "text/css"),
        ("a.svg", "image/svg+xml"),
        ("a.png", "image/png"),
        ("a.unheard-of", "application/octet-stream"),
    ],
)
def test_a_file_has_the_type_that_browsers_need(folder, get, name, kind):
    (folder / name).write_bytes(b"\0\xff")
    status, headers, body = get(f"/{name}")
    assert (status, headers.get_content_type(), body) == (200, kind, b"\0\xff")


def test_a_folder_gives_its_page_whatever_the_query(get):
    assert get("/")[2] == b"index.html"
    assert get("/odd%20rules/?dice=1,2&name=a/b?")[2] == b"odd rules/index.html"


def test_a_missing_slash_is_added_and_the_query_kept(get):
    status, headers, _ = get("/odd%20rules?dice=1,2")
    assert (status, headers["Location"]) == (301, "odd%20rules/?dice=1,2")


@pytest.mark.parametrize(
    "path",
    ["/nothing/", "/assets/", "/assets", "/../private.txt", "/%2e%2e/private.txt", "/%00", "/" + "a" * 5000],
)
def test_anything_else_gets_the_404_page(get, path):
    status, headers, body = get(path)
    assert (status, headers.get_content_type(), body) == (404, "text/html", b"404.html")


@pytest.mark.parametrize("path", ["/%5C%5Cshare%5Cfile", "/C:/file", "/assets%5Capp.js"])
def test_what_windows_reads_as_a_share_or_a_drive_never_reaches_the_disk(folder, get, monkeypatch, path):
    asked = set()
    monkeypatch.setattr(type(folder), "resolve", lambda file: asked.add(file) or file)
    assert get(path)[0] == 404
    assert asked == {folder, folder / "404.html"}


def test_a_browser_gets_gzip_and_head_gets_no_body(get):
    status, headers, body = get("/", method="HEAD")
    assert (status, headers["Content-Length"], body) == (200, "10", b"")
    _, headers, body = get("/", {"Accept-Encoding": "gzip, br"})
    assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", b"index.html")


def test_a_cached_page_stands_until_the_site_is_rebuilt(folder, get):
    asking = {"Accept-Encoding": "gzip"}
    asking["If-None-Match"] = get("/", asking)[1]["ETag"]
    assert get("/", asking)[0] == 304
    (folder / "index.html").write_text("rebuilt")
    assert gzip.decompress(get("/", asking)[2]) == b"rebuilt"


def test_a_busy_port_is_named_with_the_remedy(folder, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--site", str(folder), "--port", str(port)]) == 1
    assert f"port {port} is already in use. Choose another with --port" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty", "", "²"])
def test_a_bad_port_is_refused_with_its_limits(capsys, port):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_an_empty_host_does_not_open_the_site_to_the_network(folder, capsys):
    assert main(["serve", "--site", str(folder), "--host", ""]) == 1
    assert "--host is empty" in capsys.readouterr().err


def test_a_folder_without_a_site_is_refused(tmp_path, capsys):
    assert main(["serve", "--site", str(tmp_path)]) == 1
    assert "holds no built site" in capsys.readouterr().err


def test_only_serving_a_network_warns_about_the_offline_copy():
    assert greeting("127.0.0.1", 81) == "Rulespy is at http://127.0.0.1:81/ (Ctrl+C stops it)"
    assert greeting("::1", 81) == "Rulespy is at http://[::1]:81/ (Ctrl+C stops it)"
    assert "http://localhost:81/" in greeting("0.0.0.0", 81)
    assert "https or localhost" in greeting("0.0.0.0", 81)
