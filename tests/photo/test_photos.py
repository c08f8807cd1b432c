"""Drawn tables, read by the model that is shipped."""

import struct
import zlib

import pytest
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from chevalet import MalformedInput, photo, rami
from chevalet.photo.eye import MODEL
from harness.photos import HUNDRED_TILES, drawn, saved, saved_sideways

TABLE = "R4 J R6 | K9 B9 O9 | B10 B11 B12 B13 | O6 | K1 K2 K3"


def rows(table):
    return sorted(str(table).split(" | "))


def refusal(source):
    with pytest.raises(MalformedInput) as raised:
        photo.read(source)
    assert raised.value.message("fr") != raised.value.message("en")
    return raised.value.code


@pytest.mark.parametrize("seed", range(10))
def test_a_table_of_any_edition_is_read_at_any_angle(seed):
    reading = photo.read(saved(drawn(TABLE, seed, degrees=seed * 37, upside_down=[4])))
    assert rows(reading.table) == rows(TABLE)
    assert (len(reading.tiles), len(reading.melds)) == (14, 4)
    assert len(reading.doubtful) <= 1


def test_a_hundred_tiles_are_read_in_order_and_so_are_two_halves():
    whole = drawn(HUNDRED_TILES, 10, (1600, 1200))
    reading = photo.read(saved(whole))
    assert (len(reading.tiles), len(reading.melds), str(reading.table[0])) == (100, 20, "K1 K2 K3 K4 K5 K6")
    halves = photo.read(saved(whole.crop((0, 0, 1600, 835))), saved(whole.crop((0, 510, 1600, 1200))))
    assert rows(halves.table) == rows(reading.table)


def test_a_pale_tray_is_not_taken_for_one_large_tile():
    assert rows(photo.read(saved(ImageOps.expand(drawn(TABLE, 1), 900, "gray"))).table) == rows(TABLE)


def test_a_table_that_is_wrong_is_read_as_it_lies():
    reading = photo.read(saved(drawn("R4 R5 R9 | K7 O7 O7 | B1 B2 B13")))
    assert (str(reading.table), reading.doubtful) == ("R4 R5 R9 | K7 O7 O7 | B1 B2 B13", [])


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB"), ("HEIF", "RGB")],
)
def test_a_photo_is_read_upright_as_a_phone_saves_it(kind, mode, tmp_path):
    register_heif_opener()
    upright = drawn(TABLE, size=(640, 480))
    (path := tmp_path / "IMG 1.jpg").write_bytes(saved_sideways(upright.convert(mode), kind))
    reading, plain = photo.read(path), photo.read(saved(upright))
    assert str(reading.table) == TABLE
    assert reading.rows[0][0].corners[0] == pytest.approx(plain.rows[0][0].corners[0], abs=0.02)


def empty_png(width, height):
    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

    heading = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + heading + chunk(b"IDAT", b"")


def test_a_photo_that_cannot_be_read_says_why(tmp_path):
    register_heif_opener()
    table = drawn(TABLE)
    assert {refusal(saved(drawn("", seed))) for seed in range(4)} == {"no_tiles"}
    assert {refusal(saved(Image.new("L", size))) for size in ((1, 1), (9000, 2))} == {"no_tiles"}
    assert {refusal(saved(drawn(TABLE, seed, blur=0.14))) for seed in range(4)} == {"blurred_photo"}
    assert refusal(saved(table.convert("L"))) == "grey_photo"
    assert refusal(saved(ImageOps.expand(table, 2800, "gray"))) == "distant_photo"
    with pytest.raises(MalformedInput, match=r"^Photo 2: No tile"):
        photo.read(saved(table), saved(drawn("")))
    cut_short = [saved(table.resize((320, 240)), it)[:2000] for it in ("JPEG", "PNG", "WEBP", "HEIF")]
    assert {refusal(it) for it in (b"", b"R4 J R6", saved(table, "TIFF"), *cut_short)} == {"bad_photo"}
    assert {refusal(it) for it in (empty_png(12_000, 11_000), empty_png(90_000, 90_000))} == {"too_large"}
    assert refusal(saved(table) + bytes(60 << 20)) == "too_large"
    (heavy := tmp_path / "heavy.jpg").write_bytes(bytes(61 << 20))
    with pytest.raises(MalformedInput, match=r"over 60 MB.*Take it again"):
        photo.read(heavy)
    assert {refusal(it) for it in (tmp_path, tmp_path / "missing.jpg")} == {"bad_file"}
    with pytest.raises(TypeError):
        photo.read(saved(table), rules=rami.Rules())


def test_the_model_and_what_runs_it_in_a_browser_are_under_eight_megabytes():
    assert sum(it.stat().st_size for it in MODEL.parent.iterdir()) < 8e6
