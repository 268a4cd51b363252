import json
import time
from pathlib import Path

import pytest

from tests.browsing import running
from tests.support import edit


@pytest.mark.slow
def test_the_preview_opens_on_what_changed_with_warnings_and_every_page(here, browser):
    from playwright.sync_api import expect

    Path("t.csv").write_text("name,count,text\nMany,549,Same\nOne,1,Before\n")
    with running("build", "t.csv", "--watch") as address:
        page = browser.new_page()
        page.goto(address)
        expect(page.locator("object")).to_have_count(62)
        expect(page.locator("img")).to_have_count(0)
        edit("t.csv", "One,1,Before", "One,2,After \U0010fff0")
        expect(page.get_by_role("status")).to_contain_text("t.csv:3: warning", timeout=30_000)
        changed = page.locator("[data-changed] img")
        expect(changed).to_have_count(1)
        expect(changed).to_be_in_viewport()
        assert ">After" in page.request.get(address + changed.get_attribute("src")[1:]).text()
        assert (
            ">After" in page.request.get(address + page.locator("object").last.get_attribute("data-sheet")[1:]).text()
        )
        assert page.request.get(address + ".preview/0/page/62").status == 404
        page.close()
        for _ in range(300):
            time.sleep(0.1)
            if len(pieces := json.loads(next(here.rglob("manifest.json")).read_text())["pieces"]) == 551:
                break
        assert len(pieces) == 551
