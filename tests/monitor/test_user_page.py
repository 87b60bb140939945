"""A user's claims on the page, in headless Chromium."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("size", [(1280, 720), (390, 720)])
def test_a_users_claims_are_read_searched_followed_and_forgotten(page, service, chat, size):
    user = f"{chat}/<img src=x onerror=throw(1)>&#{'w' * 80}"
    service.say(f"{chat}-1", "Hello.", user=user)
    service.say(f"{chat}-1", "I play the violin.")
    service.say(f"{chat}-2", "I have asthma.", user=user)
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto(service.url)
    page.get_by_role("button", name="Users", exact=True).click()
    page.get_by_label("Search ids", exact=True).fill(chat)
    rows = page.locator("#user-rows li")
    expect(rows).to_have_count(1)
    rows.get_by_text(user).click()
    expect(page.locator("#user-title")).to_have_text(user)
    expect(rows).to_contain_text(["violin", "asthma"])
    expect(rows.first).to_contain_text("lasting · said")
    expect(rows.last.get_by_text("Forget")).to_be_in_viewport(ratio=1)
    page.get_by_label("Search their claims").fill("lung disease")
    expect(rows).to_contain_text(["asthma", "violin"])
    expect(page.locator("#user-caption")).to_contain_text("closest")

    page.get_by_role("link", name="I play the violin.").click()
    expect(page.locator("#user-dialog")).to_be_hidden()
    expect(page.locator(".bubble[aria-current=true]")).to_have_text("I play the violin.")
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    page.get_by_role("tab", name="Profiles").click()
    expect(page.locator("#profiles .claim")).to_contain_text("lasting")

    page.locator("#named").get_by_text(user).click()
    rows.filter(has_text="violin").get_by_text("Forget").click()
    expect(rows).to_have_count(1)
    expect(page.locator("#profiles")).not_to_contain_text("violin")
    page.reload()
    expect(rows).to_contain_text(["asthma"])
    expect(page.locator("img")).to_have_count(1)  # The logo.
    page.keyboard.press("Escape")
    expect(page.locator("#user-dialog")).to_be_hidden()
    page.go_back()
    expect(rows).to_contain_text(["asthma"])


def test_ended_claims_are_shown_on_request_and_deleted_ones_leave_the_screen(page, service, chat):
    service.say(chat, "I live in Leeds.", user=chat)
    service.say(chat, "I don't live in Leeds.")
    page.goto(f"{service.url}/#user={quote(chat)}")
    expect(page.locator("#user-rows .text")).to_have_count(1)
    page.get_by_label("Also those that no longer hold").check()
    expect(page.locator("#user-rows li", has=page.locator("s"))).to_contain_text("no longer holds")
    service.call("DELETE", f"/conversations/{chat}")
    expect(page.locator("#user-rows")).to_have_text("There are no claims.")
