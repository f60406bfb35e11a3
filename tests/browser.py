"""Drives the Chromium on PATH. Use `with open_browser() as browser`, or import the fixtures `browser` and `page`."""

import shutil
from contextlib import contextmanager

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


@contextmanager
def open_browser():
    """Skips the test where there is no browser."""
    executable = next(filter(None, map(shutil.which, _NAMES)), None)
    if executable is None:
        pytest.skip(f"needs a browser on PATH, one of: {', '.join(_NAMES)}")
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the test extra")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=executable, args=["--force-color-profile=srgb"])
        try:
            yield browser
        finally:
            browser.close()


# Playwright allows one driver at a time, and each module that imports a fixture gets a copy of its own.
@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()
