"""The page, in headless Chromium."""

import pytest
from playwright.sync_api import expect


def test_a_live_alert_leads_to_its_evidence_graph_and_profile(page, service, chat):
    service.say(chat, "I live in Leeds.")
    page.addresses.clear()
    with page.expect_response("**/events"):
        page.goto(f"{service.url}/#conversation={chat}&list=conversations")
    service.say(chat, "I have a dog.")
    service.say(chat, "Are you vegan?", "bot")
    service.say(chat, "yes")
    expect(page.locator("#latest")).to_contain_text("The user is vegan.")
    expect(page.locator("#conversations [aria-current=true] .chip")).to_have_text(["dog", "vegan"])
    expect(page.locator("[data-turn='2'] .acts")).to_have_text("yes/no question")
    expect(page.locator("[data-turn='3'] .reading")).to_contain_text("The user is vegan.")

    page.get_by_label("dog: alert from turn 1").click()
    expect(page.locator("[data-turn='1'] mark")).to_have_text("I have a dog.")
    expect(page.locator("#why h3")).to_have_text("The user has a dog.")
    expect(page.locator("#graph .event", has_text="have")).to_be_visible()
    expect(page.locator("#graph .relation", has_text="subj").first).to_be_attached()
    page.get_by_role("tab", name="Profiles").click()
    page.locator("#profiles .claim", has_text="The user lives in Leeds.").click()
    expect(page.locator("mark")).to_have_text("I live in Leeds.")

    page.get_by_label("dog: alert from turn 1").click()
    page.get_by_text("Mark as dealt with").click()
    expect(page.locator("#conversations [aria-current=true] .chip")).to_have_text(["vegan"])
    page.locator("[data-turn='0'] .bubble").click()
    page.get_by_text("Delete turn").click()
    expect(page.locator("body")).not_to_contain_text("Leeds")
    assert all(address.startswith(service.url) for address in page.addresses)


@pytest.mark.parametrize("part", ["", "/turns/0"])
@pytest.mark.parametrize("question", ["The user lives in ?place", "The user lives in Leeds.", None])
def test_what_another_supervisor_deletes_leaves_the_screen(page, service, chat, part, question):
    service.say(chat, "I live in Leeds.")
    page.goto(f"{service.url}/#conversation={chat}")
    expect(page.locator("[data-turn='0']")).to_be_visible()
    if question:
        page.locator("#ask input").fill(question)
        page.keyboard.press("Enter")
        expect(page.locator("#why")).to_contain_text("I live in Leeds.")
    else:
        page.get_by_role("tab", name="Profiles").click()
        page.locator("#profiles .claim", has_text="Leeds").click()
    service.call("DELETE", f"/conversations/{chat}{part}")
    for panel in ("#why", "#profiles", "#graph", "#transcript"):
        expect(page.locator(panel)).not_to_contain_text("Leeds", timeout=30_000)


def test_it_works_by_keyboard(page, service):
    def tab_to(selector, key="Tab"):
        for _ in range(20):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} does not reach {selector}.")

    def enter(text=""):
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")

    page.goto(service.url)
    tab_to("#begin")
    enter()
    enter("I have a dog. I live in Leeds.")
    expect(page.locator("#timeline .track button")).to_have_count(1)
    tab_to("#ask input")
    enter("The user lives in ?place")
    expect(page.locator("#why .chip")).to_have_text("place: Leeds")
    page.keyboard.press("Control+A")
    enter("The user lives in Leeds.")
    expect(page.locator("#why .chip")).to_contain_text("Yes")
    tab_to("#timeline button")
    page.keyboard.press("ArrowRight")
    enter()
    expect(page.locator("#why h3")).to_have_text("The user has a dog.")
    expect(page.get_by_label("dog: alert from turn 0")).to_be_focused()

    tab_to("#manage", "Shift+Tab")
    enter()
    enter()
    page.keyboard.insert_text("leeds")
    tab_to("[name=hypothesis]")
    page.keyboard.insert_text("The user lives in Leeds.")
    tab_to("[name=go]")
    enter()
    expect(page.locator("[name=go]")).to_have_text("Save")
    enter()
    expect(page.locator("#editor-dialog")).to_be_hidden()
    expect(page.locator("#timeline li.entailed")).to_have_count(2)
    expect(page.locator("#watch-list li")).to_have_count(3)
    tab_to("[aria-label='Remove leeds']", "Shift+Tab")
    enter()
    expect(page.locator("#watch-list li")).to_have_count(2)


def test_users_text_stays_text(page, service):
    markup = "<img src=x onerror=throw(1)><b>bold"
    page.goto(f"{service.url}/#list=conversations")
    event = {"sender_id": markup, "event": "user", "text": f"I have a dog. {markup}", "timestamp": 1}
    service.call("POST", "/rasa/events", [event])
    page.locator("#conversations button", has_text=markup).click()
    expect(page.locator("#title")).to_have_text(markup)
    expect(page.locator(".bubble .text")).to_have_text(event["text"])
    page.get_by_role("tab", name="Alerts").click()
    expect(page.locator("#alerts button").first).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(1)  # The logo.
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("body")).not_to_contain_text(markup)


def test_another_site_can_neither_read_nor_write(page, service, receiver, chat):
    page.goto(receiver.url)
    outcomes = page.evaluate(
        """async ([url, chat]) => {
          const body = JSON.stringify({speaker: "user", text: "Hello."});
          const turns = `${url}/conversations/${chat}/turns`;
          const tries = await Promise.allSettled([
            fetch(`${url}/conversations`),
            fetch(turns, {method: "POST", body, mode: "no-cors"}),
            fetch(turns, {method: "POST", body, headers: {"content-type": "application/json"}}),
          ]);
          return tries.map(({status}) => status);
        }""",
        [service.url, chat],
    )
    assert (outcomes, service.texts(chat)) == (["rejected"] * 3, [])


def test_it_asks_for_the_token(page, guarded):
    page.goto(guarded.url)
    for token, place, expected in [
        ("wrong", "#token-advice", "That token is wrong."),
        ("sesame", "#connection", "Live"),
    ]:
        page.get_by_label("Token", exact=True).fill(token)
        page.keyboard.press("Enter")
        expect(page.locator(place)).to_have_text(expected)
