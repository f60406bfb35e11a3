"""The preview's page, in Chromium."""

import io
import re
from contextlib import ExitStack

import PIL.Image
import pytest
from browser import browser, page  # noqa: F401
from test_serve import FALSE_CLAIM, FILES, GAME, UNITS, serve

DECK = "name,move\n" + "".join(f"Unit {number},{number}\n" for number in range(600))


@pytest.fixture
def expect(page):  # noqa: F811
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def show(page, make_game, expect):  # noqa: F811
    """Serves a game and opens it. The test fails if the page breaks its policy, throws, or asks any other server."""
    faults = []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    with ExitStack() as stack:

        def show(game=GAME, files=None):
            preview = stack.enter_context(serve(make_game(game, FILES | (files or {}))))
            preview.page, preview.asked = page, []
            page.on("request", lambda request: preview.asked.append(request.url))
            stack.callback(lambda: faults.extend(url for url in preview.asked if preview.url not in url))
            page.goto(preview.url)
            expect(page.locator("#status")).to_have_class(re.compile("live|error"))
            return page, preview

        yield show
    assert faults == []


def face(view, name):
    return view.get_by_role("img", name=name, exact=True)


def color_at(locator, x, y):
    locator.evaluate("(image) => image.decode()")
    image = PIL.Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return image.getpixel((int(x * image.width), int(y * image.height)))


def test_an_edit_shows_and_the_reader_keeps_their_place(show, expect):
    view, preview = show(files={"units.csv": DECK})
    view.get_by_role("searchbox").fill("unit 1")
    view.get_by_role("button", name="Zoom out").click()
    view.locator("#stage").evaluate("(stage) => stage.scrollTo(0, 3000)")
    expect(face(view, "Unit 1")).to_have_count(0)
    name = view.locator(".item").nth(6).get_attribute("title")
    before, source = face(view, name).bounding_box(), face(view, name).get_attribute("src")
    view.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    preview.asked.clear()

    preview.save("units.csv", re.sub(rf"{name},\d+", f"{name},777", DECK))
    expect(view.locator(".item.changed")).to_have_attribute("title", name)
    expect(face(view, name)).not_to_have_attribute("src", source)
    assert face(view, name).bounding_box() == before
    assert {url for url in preview.asked if "/art/" in url} == {preview.url + face(view, name).get_attribute("src")[1:]}
    expect(view.locator(".item.changed")).to_have_count(0)

    view.reload()
    expect(face(view, name)).to_be_visible()
    assert face(view, name).bounding_box() == before
    expect(view.get_by_role("searchbox")).to_have_value("unit 1")
    expect(view.locator("#zoom")).to_have_text("70%")


def test_a_large_deck_draws_only_what_is_in_sight(show, expect):
    view, preview = show(files={"units.csv": DECK})
    expect(view.get_by_role("tab", name="Pieces")).to_contain_text("600")
    view.locator("#stage").evaluate("(stage) => stage.scrollTo(0, stage.scrollHeight)")
    expect(face(view, "Unit 599")).to_be_in_viewport()
    assert view.locator(".item").count() < 20
    assert len([url for url in preview.asked if "/art/" in url]) < 40


def test_a_bad_edit_shows_over_the_last_good_view(show, expect):
    view, preview = show()
    preview.save("game.yaml", "format: 1\ntitle: [Small\nsubtitle: Wars")
    expect(view.get_by_role("alert")).to_contain_text("This is the last good view.")
    expect(view.get_by_role("alert")).to_contain_text("game.yaml:3")
    expect(face(view, "Archer")).to_be_visible()
    preview.save("game.yaml", "format: 1" + GAME.replace("Small", "Great"))
    expect(view.get_by_role("heading", level=1)).to_have_text("Great Wars")
    expect(view.get_by_role("alert")).to_be_hidden()


def test_a_game_that_is_broken_at_the_start_recovers(show, expect):
    view, preview = show("title: [")
    expect(view.get_by_role("alert")).to_contain_text("cannot be read")
    preview.save("game.yaml", "format: 1" + GAME)
    expect(face(view, "Archer, back")).to_be_visible()
    expect(view.get_by_role("alert")).to_be_hidden()


def test_every_tab_works_by_keyboard_and_stays_through_an_edit(show, expect):
    view, preview = show()
    view.keyboard.press("/")
    view.keyboard.type("epeiste")
    expect(view.locator(".item")).to_have_count(1)
    view.locator("#stage").focus()
    for key in ("Tab", "Tab", "Enter"):
        view.keyboard.press(key)
    expect(view.get_by_role("dialog", name="Épéiste")).to_contain_text("63.5 × 88.9 mm")
    view.keyboard.press("Escape")
    view.get_by_role("tab", name="Pieces").focus()
    view.keyboard.press("ArrowRight")
    expect(view.locator(".patch img[src]")).to_have_count(3)
    view.keyboard.press("ArrowRight")
    expect(face(view, "Sheet 1, back")).to_be_visible()
    view.keyboard.press("ArrowRight")
    source = face(view, "Page 1").get_attribute("src")
    preview.save("rulebook/01-moving.md", "# Marching\n\nKnights are slow.\n")
    expect(face(view, "Page 1")).not_to_have_attribute("src", source)
    expect(view.get_by_role("navigation")).to_contain_text("Marching")
    expect(view.get_by_role("tab", selected=True)).to_contain_text("Rulebook")


def test_guides_show_the_bleed_and_visions_change_the_colors(show, expect):
    from rtw_print.press.ink import gray

    view, _ = show()
    archer = face(view, "Archer")
    assert color_at(archer, 0.5, 0.7) == (0xC0, 0x20, 0x20)
    seen = {}
    for vision in ("gray", "deuteranopia", "protanopia", "tritanopia"):
        view.get_by_label("Vision").select_option(vision)
        seen[vision] = color_at(archer, 0.5, 0.7)
    assert seen["gray"] == pytest.approx(tuple(bytes.fromhex(gray("#c02020")[1:])), abs=2)
    assert all(seen[vision][0] - seen[vision][1] < 20 for vision in ("deuteranopia", "protanopia"))
    assert len(set(seen.values())) == 4

    view.get_by_label("Vision").select_option("")
    view.get_by_role("button", name="Trim and safe zones").click()
    expect(archer).to_have_attribute("src", re.compile("guides"))
    view.keyboard.press("+")
    bleed, cut = (color_at(archer, mm / 66.5, 0.7) for mm in (0.7, 1.5))
    assert bleed == (0xC0, 0x20, 0x20)
    assert cut[2] > 100


def test_findings_quote_their_line_and_waived_ones_stand_apart(show, expect):
    game = GAME.replace('{fill: "#204080"}', '{image: "{{ name }}.png"}')
    game += "waivers:\n  - {check: missing-image, subject: archer, reason: The art comes last.}\n"
    view, _ = show(game, files={"rulebook/01-moving.md": FALSE_CLAIM})
    view.get_by_role("button", name="All findings").click()
    error = view.locator("#findings .error")
    for text in ("rulebook/01-moving.md:3", "“Archers fly.” is not true", "{% claim units.archer", "Rewrite the"):
        expect(error).to_contain_text(text)
    waived = view.locator("#findings section", has=view.get_by_role("heading", name="Waived"))
    expect(waived).to_contain_text("The art comes last.")
    expect(waived.locator(".finding")).to_have_count(1)
    expect(view.locator("#findings .warning").first).to_contain_text("waive {check: missing-image, subject: knight}")


def test_the_games_text_stays_text(show, expect):
    markup = "<img src=x onerror=alert(1)></script><b>&amp;"
    game = GAME.replace("Small Wars", f"'{markup}'")
    view, preview = show(game, files={"units.csv": f"{UNITS}{markup},1\n"})
    expect(view.get_by_role("heading", level=1)).to_have_text(markup)
    view.get_by_role("searchbox").fill("onerror")
    expect(view.locator(".caption")).to_have_text(markup)
    face(view, markup).evaluate("(image) => image.decode()")
    preview.save("game.yaml", f"format: 1\n{markup}: 1\n")
    expect(view.locator("#problem pre")).to_contain_text(markup)
    assert view.locator("img[src=x]").count() == 0


def test_a_pdf_downloads(show):
    view, preview = show()
    view.get_by_text("Download PDFs").click()
    with view.expect_download() as download:
        view.locator("#files").get_by_role("link", name="cards.pdf").click()
    assert download.value.suggested_filename == "cards.pdf"
    assert download.value.path().read_bytes() == preview.get("/pdf/cards.pdf").body
