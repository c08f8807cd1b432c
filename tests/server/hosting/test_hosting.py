import subprocess
import sys
from pathlib import Path

import pytest

from chevalet import records
from chevalet.server.start.addresses import network_addresses
from harness.servers.server import Seat, Server, until
from tests.helpers import chevalet

ROOT = Path(__file__).parents[3]


def test_a_port_in_use_gets_a_plain_message(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        said = chevalet("serve", "--port", server.port, "--database", server.database)
    assert said == (2, f"Port {server.port} is already in use. Choose another with --port.\n")


def test_the_address_for_phones_is_printed_with_a_code_and_used_in_invitations(tmp_path):
    with Server(str(tmp_path / "db"), "--public-url", "https://rami.example/") as server:
        assert ("On phones, open https://rami.example/" in server.output, "█" in server.output) == (True, True)
        seat = server.create()
        assert seat.send("GET", "/invite").json()["url"] == f"https://rami.example/t/{seat.id}"


def test_on_every_address_the_invitation_is_not_for_localhost(tmp_path):
    with Server(str(tmp_path / "db"), "--host", "0.0.0.0") as server:
        address = next(iter(network_addresses()), "127.0.0.1")
        assert f"http://{address}:{server.port}" in server.output
        assert server.create().send("GET", "/invite").json()["url"].startswith(f"http://{address}:{server.port}/t/")


def test_a_live_sqlite_database_is_copied_to_either_kind(tmp_path, database):
    with Server(str(tmp_path / "live")) as server:
        finished, playing = server.create(), server.create("rami")
        views = [finished.play_round(), playing.wait_for_turn()]
        assert chevalet("backup", database, "--database", server.database) == (0, "Copied 2 tables.\n")
        assert chevalet("backup", database, "--database", server.database)[0] == 2
    with Server(database) as copy:
        seats = [Seat(copy, it.id, it.token) for it in (finished, playing)]
        assert [seat.view() for seat in seats] == views
        assert seats[1].play_round()["status"] == "finished"


def test_finished_games_are_kept_unless_the_host_says_otherwise(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        finished, playing = server.create(), server.create()
        finished.play_round()
        server.restart()
        assert finished.view()["status"] == "finished"
    with Server(server.database, "--keep-days", "0.000000001") as server:
        until(lambda: Seat(server, finished.id, None).send("GET").status_code == 404)
        assert Seat(server, playing.id, None).view()["status"] == "playing"


def test_a_game_of_letters_outlives_its_word_list(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        seat = server.create("letters")
        last = seat.play_round()
    (tmp_path / "words.txt").write_text("blorg\n")
    with Server(server.database, "--words", str(tmp_path / "words.txt")) as server:
        seat = Seat(server, seat.id, seat.token)
        record = seat.send("GET", "/record")
        assert (seat.view(), record.json()["words"][:3]) == (last, "fr:")
        assert records.loads(record.content).rounds
        assert server.create("letters").send("GET", "/record").json()["words"].startswith("words.txt:")
        assert server.http.post("/api/solve", json={"game": "letters", "rack": "MAISONBLORG"}).json()["after"] == [
            list("BLORG")
        ]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_whole_games(tmp_path, source):
    """The dependencies are this environment's; the package is only what the build put in."""

    def run(*command):
        subprocess.run([str(part) for part in command], check=True, capture_output=True)

    pip, target = (sys.executable, "-m", "pip"), tmp_path / "installed"
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT)
        package = next(tmp_path.glob("*.whl"))
    run(*pip, "install", "--no-deps", "--no-build-isolation", "--target", target, package)
    start = f"import sys; sys.path.insert(0, {str(target)!r}); import chevalet.cli as c; print(c.__file__); c.main()"
    with Server(str(tmp_path / "db"), command=(sys.executable, "-c", start)) as server:
        assert str(target) in server.output
        assert all(server.http.get(path).is_success for path in ("/", "/js/main.js", "/locales/common.json"))
        assert server.create("tiles" if source == "wheel" else "letters").play_round()["status"] == "finished"
