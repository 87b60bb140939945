"""A supervisor's shift on the page, with 150 conversations and 14 watches."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from sayso.conversation.spec import WatchSpec
from sayso.evaluation.cases import read_cases
from sayso.monitor.monitor import Monitor
from sayso.monitor.storage.database import Database

from .servers import Serve, eventually

PHONE = {"width": 390, "height": 720}
PETS = ["cat", "goat", "horse", "parrot", "rabbit", "hamster", "ferret", "turtle", "snake", "pony", "lizard"]


@pytest.fixture(scope="module")
def shift(tmp_path_factory):
    """From three days ago, 75 conversations have a `dog` alert, and 40 of the oldest a `vegan` one."""
    folder = tmp_path_factory.mktemp("shift")
    with closing(Database(f"sqlite:///{folder}/sayso.db")) as database:
        monitor = Monitor(database, reasoner="symbolic")
        monitor.put_watches(
            {"dog": WatchSpec("The user has a dog."), "vegan": WatchSpec("The user is vegan.")}
        )
        for number in range(150):
            text = "I have a dog." if number % 2 == 0 else "I am vegan." if number < 80 else "Hello."
            monitor.add_turn(f"old-{number:03}", "user", text)
        monitor.put_watches({pet: WatchSpec(f"The user has a {pet}.") for pet in PETS})
        monitor.put_watches({"refund": WatchSpec("The user wants a refund.")})
        with database.writing() as connection:
            connection.exec_driver_sql("UPDATE sayso_alerts SET time = time - 3 * 86400")
    with Serve(folder, "--reasoner", "symbolic") as server:
        yield server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def counts(shift, watch):
    return next(own for own in shift.call("GET", "/alerts/counts") if own["name"] == watch)


def save(page):
    button(page, "See what it catches").click()
    button(page, "Save").click()
    expect(page.locator("#editor-dialog")).to_be_hidden()


def test_the_inbox_has_the_newest_alert_first_with_dates_and_counts(page, shift):
    page.goto(shift.url)
    expect(page.locator("#alerts li")).to_have_count(50)
    shift.say("old-001", "I have a cat.")
    first = page.locator("#alerts li").first
    expect(first).to_contain_text(re.compile(r"cat[A-Z][a-z]{2} \d+, \d+:\d\d.*I have a cat\.old-001"))
    expect(page.locator("#open-count")).to_have_text(
        str(len(shift.call("GET", "/alerts?status=open&limit=999")))
    )
    page.get_by_role("tab", name="Counts").click()
    expect(page.locator("#counts [data-key=cat]")).to_contain_text("1 today")
    dog = page.locator("#counts [data-key=dog]")
    expect(dog).to_contain_text("0 today")
    expect(dog.get_by_role("img")).to_have_attribute("aria-label", re.compile("0, 75, 0, 0, 0$"))
    dog.click()
    expect(page.locator("#alerts .chip")).to_have_text(["dog"] * 50)
    page.locator("#older").click()
    expect(page.locator("#alerts li")).to_have_count(25)


def test_the_banner_drops_an_alert_that_was_dealt_with_or_deleted(page, shift, chat):
    page.goto(shift.url)
    for ending in [
        ("POST", f"/conversations/{chat}/watches/goat/reset"),
        ("DELETE", f"/conversations/{chat}"),
    ]:
        shift.say(chat, "I have a goat.")
        expect(page.locator("#latest")).to_contain_text(chat)
        shift.call(*ending)
        expect(page.locator("#latest")).not_to_contain_text(chat)


def test_paging_reaches_every_conversation_and_search_finds_a_customer(page, shift, chat):
    shift.say(chat, "This is Quentin Zorblax.")
    shift.say(chat, "Hello.", "bot")
    everyone, shown = [summary["id"] for summary in shift.call("GET", "/conversations?limit=1000")], []
    page.goto(f"{shift.url}/#list=conversations")
    for number in range(1, 5):
        if number > 1:
            page.locator("#older").click()
        expect(page.locator("#page-number")).to_have_text(f"Page {number}")
        shown += page.locator("#conversations b").all_text_contents()
    assert shown == everyone
    expect(page.locator("#older")).to_be_disabled()
    for words, expected in [("OLD-007", "old-007"), ("zorblax quentin", "This is Quentin Zorblax.")]:
        page.get_by_label("Search ids and words").fill(words)
        expect(page.locator("#conversations li")).to_have_text([re.compile(expected)])


def test_marks_show_as_precision_are_exported_and_go_with_their_turn(page, shift, chat, tmp_path):
    def exported():
        page.locator("#manage").click()
        with page.expect_download() as download:
            button(page, "Export marks as cases").click()
        download.value.save_as(tmp_path / "cases.jsonl")
        button(page, "Close").click()
        return [(case.turns[-1][1], case.label) for case in read_cases(tmp_path / "cases.jsonl")]

    for mark, text in [("Right", "I have a horse."), ("Wrong", "I have a horse in this race.")]:
        shift.say(chat + mark, text)
        page.goto(f"{shift.url}/#conversation={chat}{mark}&list=counts")
        expect(page.locator("#why")).to_contain_text(text)
        button(page, mark).click()
        expect(button(page, mark)).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#why .record")).to_contain_text("Dealt with")
    shift.say(f"{chat}Wrong", "My mare is ill.")
    page.locator("[data-turn='1'] .bubble").click()
    button(page, "Missed an alert").click()
    page.get_by_label("Which watch should have").select_option("horse")
    button(page, "Mark as missed").click()
    expect(page.locator("[data-turn='1'] .chip.match")).to_contain_text("missed: horse")
    expect(page.locator("#counts [data-key=horse]")).to_contain_text("50% right (1 of 2) · 1 missed")
    kept = [("I have a horse.", "entailed"), ("I have a horse in this race.", "not_entailed")]
    assert exported() == [*kept, ("My mare is ill.", "entailed")]
    button(page, "Delete turn").click()
    expect(page.locator("#counts [data-key=horse]")).not_to_contain_text("missed")
    assert exported() == kept


def test_an_edit_is_previewed_loses_nothing_and_follows_the_threshold(page, shift):
    def edit(field, value):
        button(page, "Edit vegan").click()
        page.locator(f"#watch-form [name={field}]").fill(value)
        save(page)
        eventually(lambda: not counts(shift, "vegan")["rechecking"])
        return [alert["id"] for alert in shift.call("GET", "/alerts?watch=vegan&status=open")]

    shift.call("POST", "/conversations/old-003/watches/vegan/reset")
    shift.say("old-005", "Hello.")
    before = [alert["id"] for alert in shift.call("GET", "/alerts?watch=vegan&status=open")]
    page.goto(shift.url)
    page.locator("#manage").click()
    button(page, "Edit vegan").click()
    button(page, "See what it catches").click()
    expect(page.locator("#preview li", has_text="old-005")).to_contain_text("I am vegan.")
    page.get_by_label("How sure").fill("100%")
    button(page, "See what it catches").click()
    expect(page.locator("#preview")).to_contain_text(re.compile("catch 0 of the last 25.*drop.*old-005"))
    button(page, "Cancel").click()
    assert len(before) == 39
    assert edit("hypothesis", "The user is vegan") == before
    assert edit("threshold", "100") == []
    assert edit("threshold", "30%") == before
    expect(page.locator("#watch-list li", has_text="vegan")).to_contain_text("from 30% sure")
    button(page, "Edit vegan").click()
    expect(page.get_by_label("How sure")).to_have_value("30%")


def test_the_form_overwrites_no_watch_and_takes_wordings_ever_and_examples(page, shift):
    page.goto(shift.url)
    page.locator("#manage").click()
    button(page, "Add a watch").click()
    page.get_by_label("Name", exact=True).fill("dog")
    page.locator("[name=hypothesis]").fill("The user owns a boat.\nThe user owns a kayak.\n")
    button(page, "See what it catches").click()
    expect(page.locator("#preview")).to_contain_text('There is a watch named "dog" already.')
    page.get_by_label("Name", exact=True).fill("boat")
    page.get_by_label("something that happened").check()
    page.get_by_text("Examples, besides").click()
    page.get_by_label("it should catch").fill("I own a yacht.")
    save(page)
    assert shift.call("GET", "/watches")[-1] == {
        "name": "boat",
        "hypothesis": ["The user owns a boat.", "The user owns a kayak."],
        "threshold": None,
        "ever": True,
        "examples": {"yes": ["I own a yacht."], "no": []},
    }
    button(page, "Remove boat").click()
    expect(page.locator("#watch-list li")).to_have_count(14)


def test_dealing_acts_on_the_alert_that_was_shown_and_can_be_undone(page, shift, chat):
    def statuses():
        return [(a["name"], a["status"]) for a in shift.call("GET", f"/conversations/{chat}")["alerts"]]

    shift.say(chat, "I have a parrot.")
    page.goto(f"{shift.url}/#conversation={chat}")
    expect(page.locator("#why h3")).to_have_text("The user has a parrot.")
    shift.say(chat, "I have a rabbit.")
    expect(page.locator("[data-turn='1'] .chip")).to_have_text("rabbit")
    button(page, "Mark as dealt with").dblclick()
    expect(page.locator("#why")).to_contain_text(re.compile(r"Dealt with · .*\d:\d\d.*I have a parrot\."))
    expect(page.locator("[data-turn='0'] .chip")).to_have_text("parrot: dealt with")
    assert statuses() == [("rabbit", "open"), ("parrot", "dealt")]
    page.locator("#timeline .name", has_text="rabbit").click()
    page.locator("#timeline .name", has_text="parrot").click()
    button(page, "Undo").click()
    expect(page.locator("[data-turn='0'] .chip")).to_have_text("parrot")
    assert statuses() == [("rabbit", "open"), ("parrot", "open")]


def test_the_words_are_plain_and_a_typed_turn_is_marked(page, shift, chat):
    shift.say(chat, "I want a refund.")
    page.goto(f"{shift.url}/#conversation={chat}")
    page.get_by_text("How it was decided").click()
    expect(page.locator("#why")).to_contain_text(re.compile("Yes · .*It follows.*about what someone wants"))
    expect(page.locator("#why dt").first).to_have_text("read")
    expect(page.locator("#why dt", has_text="evidence")).to_have_count(0)
    page.get_by_label("Text of the turn").fill("Thank you.")
    page.keyboard.press("Enter")
    expect(page.locator("[data-turn='1']")).to_contain_text("typed by staff")
    expect(page.locator("[data-turn='0']")).not_to_contain_text("typed by staff")
    button(page, "Help").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("entailed.*Fact, belief, desire", re.DOTALL)
    )


@pytest.mark.parametrize("size", [PHONE, {"width": 1280, "height": 720}], ids=["phone", "laptop"])
def test_what_matters_is_on_the_screen(page, shift, chat, size):
    for text in ["Hello."] * 12 + ["I have a ferret."] + ["Hello."] * 15:
        shift.say(chat, text)
    page.set_viewport_size(size)
    page.goto(shift.url)
    sentence = page.locator("#latest .sentence")
    expect(sentence).to_have_text("The user has a ferret.")
    assert sentence.evaluate("it => it.clientWidth > 0 && it.scrollWidth <= it.clientWidth")
    page.locator("#alerts button", has_text=chat).click()
    for part in (page.locator("mark"), button(page, "Mark as dealt with")):
        expect(part).to_be_in_viewport(ratio=0.95)
    page.locator("#ask input").fill("The user has a ?pet")
    page.keyboard.press("Enter")
    expect(page.locator("#why .chip.match")).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    page.locator("#manage").click()
    expect(button(page, "Add a watch")).to_be_in_viewport(ratio=0.95)
    button(page, "Add a watch").click()
    for name in ("watch", "hypothesis", "threshold", "go"):
        expect(page.locator(f"#watch-form [name={name}]")).to_be_in_viewport(ratio=0.95)


def test_back_returns_to_the_last_conversation_and_a_reload_keeps_the_filter(page, shift):
    page.goto(shift.url)
    page.get_by_role("tab", name="Conversations").click()
    page.get_by_label("Which watch", exact=True).select_option("dog")
    page.get_by_label("Search ids and words").fill("old-01")
    expect(page.locator("#conversations li")).to_have_count(5)
    for name in ("old-010", "old-012"):
        page.locator("#conversations button", has_text=name).click()
    page.go_back()
    expect(page.locator("#title")).to_have_text("old-010")
    page.reload()
    expect(page.locator("#title")).to_have_text("old-010")
    expect(page.locator("#conversations li")).to_have_count(5)
    expect(page.get_by_label("Which watch", exact=True)).to_have_value("dog")
    expect(page.get_by_label("Search ids and words")).to_have_value("old-01")


def test_it_says_when_the_monitor_is_down(page, shift):
    page.goto(shift.url)
    expect(page.locator("#connection")).to_have_text("Live")
    shift.kill()
    try:
        expect(page.locator("#outage")).to_contain_text("The monitor cannot be reached. What you see is from")
    finally:
        shift.restart()
    expect(page.locator("#outage")).to_be_empty()
