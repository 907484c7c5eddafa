"""Record the README's animation from the real widgets in JupyterLab: `make pictures`."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image
from playwright.sync_api import Locator

from tests.browser.lab import ROOT, Notebook, running_lab

Frame = tuple[Image.Image, int]  # A picture, and how many milliseconds it shows for.

FRAME_MS, MOVE_MS, READ_MS, LOOPS = 60, 450, 1_600, 3
SLOW_MOTION = 0.1
SETTLE_MS = 400


class Camera:
    """Screenshots are slower than the screen, so the page's clock runs only between them."""

    def __init__(self, root: Locator) -> None:
        self.root, self.tools = root, root.page.context.new_cdp_session(root.page)

    def shot(self, after_ms: float, rate: float) -> Image.Image:
        for pace, wait in ((rate, after_ms / rate), (0, SETTLE_MS)):
            self.tools.send("Animation.setPlaybackRate", {"playbackRate": pace})
            self.root.page.wait_for_timeout(wait)
        return Image.open(BytesIO(self.root.screenshot())).convert("RGB")

    def pressing(self, keys: str, each_ms: int = MOVE_MS) -> Iterator[Frame]:
        for key in keys.split():
            self.root.press(key)
            yield self.shot(each_ms, 1), each_ms

    def watching(self, ms: int) -> Iterator[Frame]:
        for _ in range(0, ms, FRAME_MS):
            yield self.shot(FRAME_MS, SLOW_MOTION), FRAME_MS


def scenes(notebook: Notebook) -> Iterator[Frame]:
    """A gearbox that changes gear and is pulled apart, a bicycle, a puzzle, and a mistake named."""
    camera = Camera(notebook.show('gl.TrainWidget(gl.gallery.get("three-speed manual"))'))
    camera.root.locator(".gl-model span").first.wait_for()
    yield from camera.watching(720)
    yield from camera.pressing("u")
    yield from camera.watching(720)
    yield from camera.pressing("j j j j e e e e", FRAME_MS * 2)
    yield from camera.watching(720)
    notebook.show('gl.TrainWidget(gl.gallery.get("town bicycle").train)')
    yield from camera.watching(1_500)
    notebook.show("gl.GearboxWidget()")
    yield from camera.pressing("1 q 3 w 2 e")
    camera.root.press("Enter")
    yield from camera.watching(1_500)
    notebook.show('gl.AnswerBox(gl.lesson_quiz("4a"))')
    for typed in ("Ada", "16.7", "150 rpm"):
        box = camera.root.get_by_role("textbox")
        box.fill(typed)
        box.press("Enter")
        yield camera.shot(SETTLE_MS, 1), READ_MS


def main() -> None:
    with running_lab() as lab, lab.notebook(viewport={"width": 1060, "height": 720}) as notebook:
        frames = list(scenes(notebook))
    size = max(image.width for image, _ in frames), max(image.height for image, _ in frames)
    pictures = [Image.new("RGB", size, "white") for _ in frames]
    for picture, (image, _) in zip(pictures, frames, strict=True):
        picture.paste(image)
    # With one palette, what stands still is the same in every frame, and is stored once.
    samples = [*pictures[::15], *pictures[-2:]]
    strip = Image.new("RGB", (size[0] * len(samples), size[1]))
    for place, picture in enumerate(samples):
        strip.paste(picture, (size[0] * place, 0))
    palette = strip.quantize(96, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(
        ROOT / "docs/images/gearlab.gif",
        save_all=True,
        append_images=rest,
        duration=[ms for _, ms in frames],
        loop=LOOPS,
    )


if __name__ == "__main__":
    main()
