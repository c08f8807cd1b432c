import socket
from multiprocessing import forkserver

from harness.servers.server import Server


def test_a_server_that_is_killed_as_it_asks_for_a_worker_leaves_the_others_theirs(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.sqlite3") as server:
        with socket.socket(socket.AF_UNIX) as hangs_up:
            hangs_up.connect(forkserver._forkserver._forkserver_address)
        assert server.http.post("/api/solve", json={"rack": "R11 R12 R13"}).json()["laid"] == ["R11", "R12", "R13"]
