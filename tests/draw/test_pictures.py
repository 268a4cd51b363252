import io
import struct
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageCms, ImageOps

from printkit.write import build
from tests.support import Built, at, card, fails, near

BOX = {"box": [10, 10, 40, 40], "fit": "stretch"}
CORNERS = {(15, 15): (255, 0, 0), (45, 15): (0, 0, 255), (15, 45): (0, 0, 0), (45, 45): (255, 255, 0)}


def quarters(size=(320, 160)):
    return Image.frombytes("RGB", (2, 2), bytes(sum(CORNERS.values(), ()))).resize(size, Image.Resampling.NEAREST)


def noise(mode="RGB", size=(300, 200)):
    return Image.frombytes(mode, size, np.random.default_rng(1).bytes(size[0] * size[1] * len(mode)))


def seen(built):
    image = built.crop(built.fronts[0])
    return [at(image, *point) for point in CORNERS]


def stored(built):
    (image,) = pypdf.PdfReader(built.pdf).pages[-1].images
    return image


@pytest.mark.parametrize(
    "name, mode",
    [(f"p.{suffix}", "RGB") for suffix in ("webp", "gif", "tif", "avif", "bmp")]
    + [("p.png", "P"), ("p.png", "RGBA"), ("p.jpg", "CMYK"), ("p.tiff", "CMYK"), ("p.webp", "RGBA")],
)
def test_formats(here, name, mode):
    layout = card({"image": name, **BOX})
    quarters().convert(mode).save(f"g/{name}")
    assert all(near(got, wanted, 12) for got, wanted in zip(seen(Built(layout)), CORNERS.values()))


@pytest.mark.parametrize(
    "name, mode", [("p.png", "1"), ("p.png", "L"), ("p.png", "LA"), ("p.png", "I;16"), ("p.jpg", "L")]
)
def test_greys(here, name, mode):
    layout = card({"image": name, **BOX})
    Image.new(mode, (33, 20), {"1": 0, "L": 100, "LA": (0, 155), "I;16": 25_700}[mode]).save(f"g/{name}")
    assert near(seen(Built(layout))[0], (0 if mode == "1" else 100,) * 3, 2)


@pytest.mark.parametrize("name, options", [("p.gif", {"transparency": 0}), ("p.png", {"transparency": 0})])
def test_a_clear_colour_stays_clear(here, name, options):
    layout = card({"image": name, **BOX}, background="#00ff00")
    image = Image.frombytes("P", (2, 1), b"\0\1").resize((40, 20))
    image.putpalette([9, 9, 9, 0, 0, 255])
    image.save(f"g/{name}", **options)
    assert seen(Built(layout))[:2] == [(0, 255, 0), (0, 0, 255)]


@pytest.mark.parametrize("turn", range(1, 9))
def test_a_photo_is_turned_as_the_camera_says(here, turn):
    layout = card({"image": "p.jpg", "box": [10, 10, 40, 40]})
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = turn, "Taken at home"
    quarters().save("g/p.jpg", exif=exif)
    upright = ImageOps.exif_transpose(Image.open("g/p.jpg"))
    built = Built(layout)
    image, (width, height) = built.crop(built.fronts[0]), (side / 8 for side in upright.size)
    for x, y in ((0.1, 0.1), (0.9, 0.1), (0.1, 0.9)):
        wanted = upright.getpixel((upright.width * x, upright.height * y))
        assert near(at(image, 30 + (x - 0.5) * width, 30 + (y - 0.5) * height), wanted)
    assert b"Taken at home" not in built.pdf.read_bytes()


@pytest.mark.parametrize("name", ["p.jpg", "p.png"])
def test_data_passes_through(here, name):
    layout = card({"image": name, **BOX})
    noise().save(f"g/{name}")
    assert Path(f"g/{name}").read_bytes()[1000:9000] in Built(layout).pdf.read_bytes()


def swapped_profile():
    """sRGB with its red and blue primaries exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    end = 132 + 12 * struct.unpack(">I", profile[128:132])[0]
    table = profile[132:end].replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    return profile[:132] + table + profile[end:]


@pytest.mark.parametrize("name", ["p.jpg", "p.png", "p.tif"])
def test_a_colour_profile_is_honoured(here, name):
    import base64
    import re

    layout = card({"image": name, **BOX})
    quarters().save(f"g/{name}", icc_profile=swapped_profile())
    built = Built(layout, formats=("pdf", "svg"))
    in_svg = Image.open(
        io.BytesIO(base64.b64decode(re.search(r"image/\w+;base64,([^\"]+)", built.svg(2).read_text())[1]))
    )
    assert near(seen(built)[0], (0, 0, 255), 12) and near(in_svg.getpixel((9, 9)), (0, 0, 255), 12)
    assert "icc_profile" not in in_svg.info


@pytest.mark.parametrize("dpi, scale, size", [(127, 1, (200, 200)), (127, 0.5, (100, 100)), (600, 1, (300, 200))])
def test_dpi_shrinks_only_what_is_finer(here, dpi, scale, size):
    layout = card({"image": "p.jpg", **BOX, "scale": scale})
    noise().save("g/p.jpg")
    assert stored(Built(layout, "--dpi", dpi)).image.size == size


def test_a_name_as_typed_on_windows(here):
    layout = card({"image": "art\\{file}", **BOX}, rows=[{"file": "wolves\\grey.png"}, {"file": "", "id": "bare"}])
    Path("g/art/wolves").mkdir(parents=True)
    quarters().save("g/art/wolves/grey.png")
    assert seen(Built(layout)) == list(CORNERS.values())


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "gif", "tif", "avif"])
def test_a_picture_that_is_cut_short(here, suffix):
    layout = card({"image": f"p.{suffix}", **BOX})
    noise().save(file := Path(f"g/p.{suffix}"))
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert f"'p.{suffix}' is damaged" in fails("check", layout)


def test_a_picture_that_changes_during_a_build(here, monkeypatch):
    layout, write = card({"image": "p.png", **BOX}), build.write_pdfs
    quarters().save("g/p.png")
    monkeypatch.setattr(build, "write_pdfs", lambda *given: (noise().save("g/p.png"), write(*given)))
    assert "'p.png' changed while it was being printed" in fails("build", layout)
    monkeypatch.setattr(build, "write_pdfs", write)
    assert stored(Built(layout)).image.size == (300, 200)
