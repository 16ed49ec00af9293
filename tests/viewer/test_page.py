import shutil
from html.parser import HTMLParser

import pytest

from spacy_subjsense import InputError
from spacy_subjsense.viewer import page as page_module
from spacy_subjsense.viewer import view, view_files

TEXT = (
    "The notes pay no interest. Investors complained about the high fees.\n\n"
    "The whole deal is absurd."
)
MARKUP = "An awful </script><img src=x onerror=alert(1)> 'plan\" {{ 7*7 }} &amp; more."


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def test_text_stays_text_and_the_page_needs_no_other_file(nlp):
    parsed = Parsed(view(nlp(MARKUP), title="<img>").html)
    assert " ".join(MARKUP.split()) in " ".join(parsed.text.split())
    assert not [tag for tag, attrs in parsed.tags if tag == "img" or {"src", "href"} & set(attrs)]


def test_a_notebook_gets_the_same_page_in_a_frame(nlp):
    page = view(nlp.pipe([TEXT, ""]))
    [(tag, attributes)] = Parsed(page._repr_html_()).tags
    assert (tag, attributes["srcdoc"]) == ("iframe", page.html)


def test_too_much_text_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(page_module, "LONGEST_PAGE", 50)
    (tmp_path / "a.txt").write_text(TEXT)
    with pytest.raises(InputError, match="up to 50 characters"):
        view_files(tmp_path)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.mark.parametrize("in_notebook", [False, True])
def test_in_a_browser(nlp, browser, in_notebook):
    from playwright.sync_api import expect

    page, tab, trouble = view(nlp.pipe([TEXT, MARKUP])), browser.new_page(), []
    for event in ("pageerror", "dialog", "request"):
        tab.on(event, lambda happening: trouble.append(happening))
    tab.set_content(page._repr_html_() if in_notebook else page.html)
    shown = tab.frame_locator("iframe") if in_notebook else tab
    tip, opinions = shown.locator("#tip"), shown.locator("tbody tr:visible")

    expect(tip).to_be_hidden()
    shown.locator("mark", has_text="complained").hover()
    expect(tip).to_contain_text("HolderInvestors")
    expect(tip).to_contain_text("Targetthe high fees")
    shown.locator("mark", has_text="absurd").focus()
    expect(tip).to_contain_text("HolderThe writer")
    tab.keyboard.press("Escape")
    expect(tip).to_be_hidden()

    opinions.filter(has_text="absurd").click()
    expect(shown.locator(".found")).to_have_text("The whole deal is absurd.")
    shown.locator("#threshold").fill("0")
    expect(shown.locator("#count-objective")).to_have_text("0")
    shown.locator("#threshold").fill("1")
    expect(opinions).to_have_count(0)
    expect(shown.locator("#no-opinions")).to_be_visible()
    assert not trouble
