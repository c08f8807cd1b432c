"""The typefaces in which tiles are drawn. They are open ones, fetched once with npm, and none is shipped."""

import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.uint8]
FAMILIES = """
    abril-fatface alfa-slab-one anton archivo archivo-black arimo arvo asap baloo-2 barlow barlow-condensed bebas-neue
    besley bitter bree-serif cabin carlito chivo comic-neue courier-prime dm-sans dm-serif-display dosis exo-2
    fira-sans fjalla-one francois-one fredoka gothic-a1 heebo ibm-plex-sans inter josefin-sans jost kanit lato
    league-gothic league-spartan lexend libre-baskerville libre-bodoni libre-franklin lilita-one lora m-plus-rounded-1c
    montserrat mulish noto-serif nunito old-standard-tt open-sans oswald overpass passion-one paytone-one poppins
    pt-sans pt-sans-narrow pt-serif public-sans questrial quicksand roboto roboto-condensed roboto-slab rokkitt rubik
    russo-one saira signika source-sans-3 source-serif-4 teko tinos titillium-web ubuntu varela-round work-sans
"""
WEIGHTS = r"package/files/.*-latin-[4-9]00-normal\.woff$"


def fetch(folder: Path) -> list[str]:
    """Return the paths of the typefaces, once they are all in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for family in FAMILIES.split():
        if not any(folder.glob(f"{family}-latin-*")):
            command = ["npm", "pack", f"@fontsource/{family}@5", "--loglevel=error"]
            packed = folder / subprocess.check_output(command, cwd=folder, text=True).strip()
            with tarfile.open(packed) as archive:
                for member in archive:
                    if re.match(WEIGHTS, member.name) and (content := archive.extractfile(member)):
                        (folder / Path(member.name).name).write_bytes(content.read())
            packed.unlink()
    return sorted(map(str, folder.glob("*.woff")))


@cache
def lettering(typeface: str, text: str) -> Mask:
    """Return the ink of a text, with no margin."""
    font = ImageFont.truetype(typeface, 72)
    image = Image.new("L", (72 * len(text) + 40, 150))
    ImageDraw.Draw(image).text((20, 20), text, 255, font)
    return np.asarray(image.crop(image.getbbox()))
