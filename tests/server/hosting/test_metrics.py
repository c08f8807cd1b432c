"""Who may read /metrics."""

import socket

import httpx

from harness.servers.server import Server, client

FORWARDED = [
    {"X-Forwarded-For": "127.0.0.1"},
    {"X-Forwarded-Proto": "https"},
    {"Forwarded": "for=192.0.2.1"},
    {"Via": "1.1 proxy"},
    {"X-Real-IP": "192.0.2.1"},
    {"Host": "rami.example"},
]


def test_by_default_only_this_machine_and_not_through_a_proxy(tmp_path):
    with Server(str(tmp_path / "db"), "--trusted-proxy", "*") as server:
        assert "chevalet_sockets" in server.http.get("/metrics").text
        assert server.http.get("/metrics", headers={"Host": f"localhost:{server.port}"}).status_code == 200
        assert [server.http.get("/metrics", headers=it).status_code for it in FORWARDED] == [404] * len(FORWARDED)
        with client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as elsewhere:
            assert [elsewhere.get(server.url + it).status_code for it in ("/healthz", "/metrics")] == [200, 404]
        with socket.create_connection(("127.0.0.1", server.port)) as plain_nginx:
            plain_nginx.sendall(f"GET /metrics HTTP/1.0\r\nHost: 127.0.0.1:{server.port}\r\n\r\n".encode())
            assert b" 404 " in plain_nginx.recv(100)


def test_with_a_token_whoever_has_it_and_nobody_else(tmp_path):
    with Server(str(tmp_path / "db"), "--metrics-token", "a-long-random-token") as server:
        tries = [{}, {"Authorization": "Bearer another"}, {"Authorization": "Bearer é".encode()}]
        assert [server.http.get("/metrics", headers=it).status_code for it in tries] == [404] * 3
        headers = {"Authorization": "Bearer a-long-random-token", "X-Forwarded-For": "192.0.2.1"}
        assert "chevalet_sockets" in server.http.get("/metrics", headers=headers).text
