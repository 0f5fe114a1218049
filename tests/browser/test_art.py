"""The drawings themselves, which most tests leave blank."""

from ostrov.engine import OPTIONAL_MODULES
from testbed.browser.scenes import regular, stored
from testbed.sitting import Sitting

_KEEP_ADDRESSES = """{
    const addressOf = URL.createObjectURL;
    window.drawings = [];
    URL.createObjectURL = (file) => (drawings.unshift({file, src: addressOf(file)}), drawings[0].src);
}"""
_BROKEN_OR_EMPTY = """async () => {
    const pen = new OffscreenCanvas(24, 24).getContext("2d", {willReadFrequently: true});
    const faulty = [];
    for (const {file, src} of drawings) {
        const image = Object.assign(new Image(), {src});
        pen.reset();
        await image.decode().then(() => pen.drawImage(image, 0, 0, 24, 24), () => {});
        if (!pen.getImageData(0, 0, 24, 24).data.some(Boolean)) faulty.push((await file.text()).slice(-200));
    }
    return faulty;
}"""


def test_every_drawing_of_a_full_table_can_be_read_and_shows_something(visitor, server):
    table = Sitting.found(lambda game: game.main_turns > 40, 4, map="shores", modules=list(OPTIONAL_MODULES))
    page = regular(visitor, stored(server, table), art=True, spy=_KEEP_ADDRESSES).page
    assert page.evaluate("drawings.length") > 60
    assert page.evaluate(_BROKEN_OR_EMPTY) == []
