"""A pack's pictures, as phones, scanners and paint programs save them."""

import base64
import io
import subprocess
import sys

import pytest
from PIL import Image, ImageCms

from game import new_game
from game.content import packs
from game.content.pictures import STORED_SIDE, image_of, read_picture
from tests.content.packing import HEAD, folder_of, png

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm" viewBox="0 0 2 1">{}</svg>'


def flag(width=64, height=32):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", (width, height), "blue")
    image.paste("red", (0, 0, width // 2, height))
    return image


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


def shown(raw, name="a.png"):
    return image_of(read_picture(raw, name).base64)


def corners(image):
    return [*image.getpixel((2, 2)), *image.getpixel((image.width - 3, image.height - 3))]


def like(first, last):
    return pytest.approx([*first, *last], abs=12)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize(
    ("orientation", "size", "colours"),
    [(3, (64, 32), (BLUE, RED)), (6, (32, 64), (RED, BLUE)), (8, (32, 64), (BLUE, RED))],
)
def test_a_photo_is_upright(kind, orientation, size, colours):
    image = shown(saved(flag(), kind, exif=turned(orientation)))
    assert (image.size, corners(image)) == (size, like(*colours))


def test_a_photo_in_an_older_save_is_upright_too():
    stored = base64.b64encode(saved(flag(4096, 2048), "JPEG", exif=turned(6))).decode()
    assert image_of(stored).size == (512, 1024)


@pytest.mark.parametrize(
    "saved_as",
    [
        "CMYK JPEG jfif",
        "CMYK TIFF tif",
        "P PNG PNG",
        "P GIF gif",
        "RGB BMP bmp",
        "RGB TGA tga",
        "RGB WEBP jpg",
    ],
)
def test_any_colour_mode_and_ending_loads_in_a_pack(tmp_path, saved_as):
    mode, kind, ending = saved_as.split()
    files = {
        "pack.yaml": HEAD + f"actions: [{{name: Break, picture: a.{ending}}}]",
        f"a.{ending}": saved(flag().convert(mode), kind),
    }
    (picture,) = new_game("suet", 2, pack=folder_of(tmp_path, files)).pack.pictures
    assert corners(image_of(picture.base64)) == like(RED, BLUE)


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bits_of_grey_are_not_clipped_to_white(kind):
    grey = (128, 128, 128, 255)
    assert corners(shown(saved(Image.new("I;16", (8, 8), 0x8080), kind))) == like(grey, grey)


def test_a_colour_profile_is_followed_and_a_bad_one_ignored():
    usual = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = usual.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert corners(shown(saved(flag(), "TIFF", icc_profile=swapped))) == like(BLUE, RED)
    assert corners(shown(saved(flag(), "TIFF", icc_profile=b"junk"))) == like(RED, BLUE)


def test_an_svg_keeps_its_styles_its_shape_and_its_clear_parts():
    svg = SVG.format('<style>.a{fill:red}</style><rect class="a" width="1" height="1"/>')
    image = shown(svg.encode("utf-16"), "a.svg")
    assert (image.size, corners(image)) == ((1024, 512), like(RED, (0, 0, 0, 0)))


@pytest.mark.parametrize("font", ["sans-serif", "No Such Font"])
def test_an_svg_shows_its_words_whatever_fonts_the_system_has(font):
    assert shown(
        SVG.format(f'<text y="1" font-size="1" font-family="{font}">Hi</text>').encode(), "a.svg"
    ).getbbox()


def test_fifty_megapixels_are_shrunk_so_that_saves_stay_small():
    picture = read_picture(saved(flag(8660, 5774), "JPEG"), "a.jpg")
    assert len(picture.base64) < 50_000
    assert image_of(picture.base64).size == (STORED_SIDE, 683)


@pytest.mark.parametrize(
    ("name", "raw", "message"),
    [
        ("a.heic", b"\0\0\0\x18ftypheic" + bytes(50), "this HEIC file .* save it as PNG or JPEG"),
        ("a.png", png(50, 50)[:-30], "this PNG file is damaged"),
        ("a.svg", b"<svg", "this SVG file is damaged"),
        ("a.svg", SVG.format('<image href="../secret.png"/>').encode(), "links to another file"),
        ("a.png", saved(Image.new("1", (11_000, 11_000)), "PNG"), "limit of 120 megapixels"),
    ],
    ids=["heic", "torn", "torn svg", "linked", "vast"],
)
def test_a_picture_that_cannot_be_used_says_why(name, raw, message):
    with pytest.raises(ValueError, match=message):
        read_picture(raw, name)


@pytest.mark.parametrize(("limit", "kept"), [("MAX_PICTURE_BYTES", 0), ("MAX_PICTURES_BYTES", 1)])
def test_a_picture_past_the_limits_is_left_out_and_reported(tmp_path, monkeypatch, limit, kept):
    monkeypatch.setattr(packs, limit, 20)
    cards = "actions: [{name: Break, picture: a.png}, {name: Draw Three, picture: b.png}]"
    reader = packs.PackReader(
        folder_of(tmp_path, {"pack.yaml": HEAD + cards, "a.png": png(), "b.png": png(5)})
    )
    standard = new_game("suet", 2).pack
    assert len(reader.pack(type(standard), standard).pictures) == kept
    assert "limit of 20 bytes" in str(reader.flaws[0])


def test_a_photo_is_decoded_once_until_it_changes(monkeypatch):
    opened, real = [], Image.open
    monkeypatch.setattr(Image, "open", lambda *args, **more: opened.append(1) or real(*args, **more))
    first, again, changed = (read_picture(saved(flag(width), "JPEG"), "a.jpg") for width in (71, 71, 72))
    assert first == again != changed
    assert len(opened) == 2


def test_pillow_waits_until_a_pack_has_a_picture():
    code = "import sys, game.cli, game.scenes.launch; sys.exit('PIL' in sys.modules or 'tqdm' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
