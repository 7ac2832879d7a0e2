"""Make the README's picture.

Four people play a seeded game of Mao Prime in real browsers, until one forgets a secret rule.
"""

import base64
import math
import struct
import sys
import tempfile
import zlib
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

# Run as a script, it would not find the browser tests, whose players it borrows.
sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.browser.person import MOST_TURNS, Person, start_together
from tests.browser.rig import Server, launch

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "table.png"
SEED = 8
WARM_UP_TURNS = 7
PACE_MS = 1800  # as people play, or every bubble would be up at once
RULES = (
    'When you play a heart, say "have a nice day".',
    "When you play a spade, knock.",
    'When you play a diamond, say "all that glitters".',
    'When you play a club, say "all aboard".',
)
PHRASES = {"H": "have a nice day", "D": "all that glitters", "C": "all aboard"}

SIDE_BY_SIDE = """async (shots) => {
  const blob = (shot) => new Blob([Uint8Array.from(atob(shot), (c) => c.charCodeAt(0))]);
  const [desktop, phone] = await Promise.all(shots.map((shot) => createImageBitmap(blob(shot))));
  const [width, height] = [desktop.width + 16 + phone.width, desktop.height];
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.roundRect(0, 0, desktop.width, height, 12);
  pen.roundRect(width - phone.width, 0, phone.width, height, 24);
  pen.clip();
  pen.drawImage(desktop, 0, 0);
  pen.drawImage(phone, width - phone.width, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  return [width, btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))];
}"""

Colour = tuple[int, ...]


def play_properly(player: Person) -> None:
    matching = player.matching()
    if not matching:
        return player.draw()
    if words := PHRASES.get(matching[0][-1]):
        player.speech.fill(words)
    else:
        player.tap("With card", "knock")
    return player.play(matching[0])


def stage(anna: Person, ben: Person, cleo: Person, dev: Person) -> None:
    people = (anna, ben, cleo, dev)
    start_together(
        "Mao Prime",
        *people,
        dealer_knows=False,
        opening_card_acts=False,
        grace_seconds=1,
        hand_size=9,
    )
    for one, rule in zip(people, RULES, strict=True):
        one.write_rule(rule)
    anna.tap("Pick up")
    for one in people:
        while one.button("Got it").is_visible():
            one.tap("Got it")

    for turn, player in enumerate(islice(cycle((ben, cleo, dev, anna)), MOST_TURNS)):
        assert player.has_turn()
        owing = [card for card in player.matching() if card[-1] in PHRASES]
        if player is dev and owing and turn >= WARM_UP_TURNS:
            dev.play(owing[0])
            break
        play_properly(player)
        player.page.wait_for_timeout(PACE_MS)
    expect(anna.page.locator(".verdict")).to_be_visible()
    ben.tap("Gesture or react", "😂")


def snap(person: Person) -> str:
    person.speech.blur()
    person.page.mouse.move(0, 0)
    return base64.b64encode(person.page.screenshot(animations="disabled")).decode()


def reduce_colours(counts: Counter[Colour]) -> tuple[list[Colour], dict[Colour, int]]:
    """A palette, and each colour's place in it. Each entry mends the worst error that is left."""
    palette: list[Colour] = []
    place, error = {}, dict.fromkeys(counts, 1000.0)
    for index in range(256):
        palette.append(max(counts, key=lambda colour: error[colour] * counts[colour] ** 0.35))
        for colour in counts:
            if (distance := math.dist(colour, palette[index])) < error[colour]:
                place[colour], error[colour] = index, distance
    return palette, place


def small_png(width: int, rgba: bytes) -> bytes:
    """Chromium writes only full colour, which is several times the size."""
    pixels = list(struct.iter_unpack("4B", rgba))
    palette, place = reduce_colours(Counter(pixels))
    indexed = bytes(place[pixel] for pixel in pixels)
    rows = [b"\0" + indexed[at : at + width] for at in range(0, len(indexed), width)]
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(bytes(colour[:3]) for colour in palette),
        b"tRNS" + bytes(colour[3] for colour in palette),
        b"IDAT" + zlib.compress(b"".join(rows), 9),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = launch(playwright), Server(Path(folder), SEED)
        server.start()
        try:
            sizes = {"Anna": 1080, "Ben": 360, "Cleo": 360, "Dev": 360}
            anna, ben, cleo, dev = (
                Person(browser, server.url, name, viewport={"width": width, "height": 760})
                for name, width in sizes.items()
            )
            stage(anna, ben, cleo, dev)
            shots = [snap(one) for one in (anna, dev)]
        finally:
            server.stop()
        width, pixels = browser.new_page().evaluate(SIDE_BY_SIDE, shots)
    PICTURE.write_bytes(small_png(width, base64.b64decode(pixels)))
    print(f"{PICTURE.name}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
