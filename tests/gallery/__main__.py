"""`./build.sh gallery`: every screen, room, boss and map from Chromium, on contact sheets."""

import argparse
import re

from PIL import Image

from tests.browser.hosting import StaticHost
from tests.browser.player import chromium
from tests.gallery.eyes import EYES, seen_with
from tests.gallery.subjects import SUBJECTS
from web.bundler.paths import ROOT, SITE

GALLERY = ROOT / "build" / "gallery"
COLUMNS, ROWS, SHRINK = 4, 4, 2


def contact_sheets(pictures):
    for first in range(0, len(pictures), COLUMNS * ROWS):
        small = [picture.reduce(SHRINK) for picture in pictures[first : first + COLUMNS * ROWS]]
        width, height = small[0].size
        sheet = Image.new("RGB", (COLUMNS * width, ROWS * height))
        for place, picture in enumerate(small):
            sheet.paste(picture, (place % COLUMNS * width, place // COLUMNS * height))
        yield sheet


def hang(subject, named_pictures):
    folder, pictures = GALLERY / subject, []
    folder.mkdir(parents=True, exist_ok=True)
    for number, (name, picture) in enumerate(named_pictures):
        picture.save(folder / f"{number:02}-{re.sub('[^a-z0-9]+', '-', name.lower())}.png")
        pictures.append(picture)
    for number, sheet in enumerate(contact_sheets(pictures), start=1):
        sheet.save(GALLERY / f"{subject}-{number}.png")
        for eyes in EYES:
            seen_with(eyes, sheet).save(GALLERY / f"{subject}-{number}-{eyes}.png")
    print(f"{len(pictures)} {subject} are in {GALLERY.relative_to(ROOT)}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="./build.sh gallery", description=__doc__)
    parser.add_argument("subject", nargs="?", choices=SUBJECTS, help="by default, all of them")
    only = parser.parse_args().subject
    with chromium() as browser, StaticHost(SITE) as host:
        for subject in [only] if only else SUBJECTS:
            hang(subject, SUBJECTS[subject](browser, host.url))


if __name__ == "__main__":
    main()
