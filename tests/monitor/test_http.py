"""`sayso serve`, as its clients see it."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
import requests
from jsonschema import Draft202012Validator
from openapi_spec_validator import openapi_v31_spec_validator
from standardwebhooks import Webhook

from .servers import PATIENCE, eventually


def test_every_operation_answers_as_the_openapi_document_says(service, chat):
    document = service.call("GET", "/openapi.json")
    openapi_v31_spec_validator.validate(document)
    service.say(chat, "I live in Leeds. I have a dog.", user=chat)
    service.call("PUT", "/watches/spare", {"hypothesis": "The user lives in Leeds."})
    [alert] = service.call("GET", "/alerts?watch=dog&limit=1")
    operations = [
        (m.upper(), path, o) for path, methods in document["paths"].items() for m, o in methods.items()
    ]
    places = {"conversation": chat, "turn": 0, "speaker": "user", "watch": "spare", "alert": alert["id"]}
    places |= {"user": chat, "claim": "The user has a dog."}
    for method, path, operation in sorted(
        operations, key=lambda o: (o[0] == "DELETE", "{alert}" not in o[1], "{user}" not in o[1], -len(o[1]))
    ):
        if path == "/events":
            continue
        example = (
            operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")
        )
        response = service.request(method, path.format(**places), example)
        described = operation["responses"][str(response.status_code)].get("content", {})
        if "application/json" in described:
            schema = described["application/json"]["schema"] | {"components": document["components"]}
            Draft202012Validator(schema).validate(response.json())


def test_turns_ask_find_profile_and_graph(service, chat):
    service.say(chat, "I live in Leeds.")
    service.say(chat, "Are you vegan?", "bot")
    turn = service.say(chat, "yes")
    assert (turn["index"], turn["utterances"][0]["nsu"]) == (2, "affirmative_answer")
    assert [(change["name"], change["verdict"]["label"]) for change in turn["changes"]] == [
        ("vegan", "entailed")
    ]
    here = f"/conversations/{chat}"
    assert service.call("POST", f"{here}/ask", {"hypothesis": "The user is vegan."})["label"] == "entailed"
    assert (
        service.call("POST", f"{here}/ask", {"hypothesis": "The user is vegan.", "at": 1})["label"]
        == "unknown"
    )
    assert service.call("POST", f"{here}/find", {"pattern": "The user lives in ?place"})[0]["bindings"] == {
        "place": "Leeds"
    }
    assert "The user lives in Leeds." in [
        claim["text"] for claim in service.call("GET", f"{here}/profile/user")
    ]
    graph = service.call("GET", f"{here}/graph?limit=1")
    names = [node["name"] for node in graph["nodes"]]
    assert ("subj", "live", "user") in [
        (e["predicate"], names[e["source"]], names[e["target"]]) for e in graph["edges"]
    ]
    assert chat in [summary["id"] for summary in service.call("GET", "/conversations?watch=vegan")]


def test_a_new_watch_reaches_recent_conversations_and_warns(service, chat):
    service.say(chat, "I own a bicycle.")
    assert service.call("PUT", "/watches/bike", {"hypothesis": "The user owns a bicycle."})["warnings"] == []
    assert chat in [summary["id"] for summary in service.call("GET", "/conversations?watch=bike")]
    assert (
        "names nobody"
        in service.call("PUT", "/watches/bike", {"hypothesis": "She owns a bicycle."})["warnings"][0]
    )
    service.call("DELETE", "/watches/bike")
    assert [watch["name"] for watch in service.call("GET", "/watches")] == ["dog", "vegan"]


def test_a_watch_has_wordings_ever_and_examples_and_its_counters_start_at_zero(service, chat):
    definition = {
        "hypothesis": ["The user owns a boat.", "The user owns a kayak."],
        "threshold": None,
        "ever": True,
        "examples": {
            "yes": ["We sail most weekends."],
            "no": [[["bot", "Do you own a boat?"], ["user", "No."]]],
        },
    }
    service.call("PUT", f"/watches/{chat}", definition)
    try:
        assert {"name": chat, **definition} in service.call("GET", "/watches")
        series = f'sayso_changes_total{{label="entailed",watch="{chat}"}}'
        assert (
            service.metric(series) == service.metric('sayso_webhook_attempts_total{outcome="abandoned"}') == 0
        )
        assert [change["name"] for change in service.say(chat, "I own a kayak.")["changes"]] == [chat]
        assert service.say(chat, "Actually, I don't own a kayak.")["changes"] == []
        assert service.metric(series) == 1
    finally:
        service.call("DELETE", f"/watches/{chat}")


def test_an_id_may_hold_anything_printable(service, chat):
    name = f"{chat}/turns?é %41"
    service.say(quote(name, safe=""), "Hello.")
    assert service.call("GET", "/conversations?limit=1")[0]["id"] == name


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "message"),
    [
        ("POST", "/conversations/{}/turns", {"speaker": "user"}, 400, "'text' is a required"),
        ("POST", "/conversations/{}/turns", {"speaker": "user", "text": 5}, 400, "`text` is not valid"),
        ("POST", "/conversations/{}/turns", {"speaker": "u", "text": "", "txt": ""}, 400, "The fields are"),
        ("POST", "/conversations/{}/turns", {"speaker": "user", "text": "a" * 20_001}, 400, "Shorten it"),
        ("POST", "/conversations/{}/turns", {"speaker": "\ud800", "text": "Hi."}, 400, "half a Unicode"),
        ("POST", "/conversations/{}/turns", {"speaker": "user", "text": "a" * 1_000_000}, 413, "limit"),
        ("POST", "/conversations/{}/turns", None, 415, "Content-Type"),
        ("POST", "/conversations/%00/turns", {"speaker": "user", "text": "Hi."}, 400, "control character"),
        ("POST", "/conversations/{}/ask", {"hypothesis": "It rains.", "at": 9}, 400, "not a turn"),
        ("POST", "/conversations/nobody/ask", {"hypothesis": "It rains."}, 404, "no conversation"),
        ("POST", "/conversations/{}/find", {"pattern": "It rains."}, 400, "no variable"),
        ("DELETE", "/conversations/{}/turns/7", None, 400, "not a turn"),
        ("DELETE", "/conversations/{}/turns/1e99", None, 400, "not a turn"),
        ("DELETE", "/conversations/{}/turns/x", None, 400, "`turn` is not valid"),
        ("GET", "/conversations?watch=cat", None, 404, "The watches are"),
        ("GET", "/conversations?wach=dog", None, 400, "no parameter 'wach'"),
        ("GET", "/conversations?limit=0", None, 400, "`limit` is not valid"),
        ("PUT", "/watches/w", {"hypothesis": "It rains.", "threshold": 7}, 400, "not a probability"),
        ("PUT", "/watches/w", {"hypothesis": "What does the user want?"}, 400, "find"),
        ("POST", "/conversations/{}/ask", {"hypothesis": "What does the user want?"}, 400, "find"),
        ("PUT", "/watches/w", {"hypothesis": []}, 400, "0 wordings"),
        ("PUT", "/watches/w", {"hypothesis": "It rains.", "examples": {"yes": [[["a"]]]}}, 400, "example 1"),
        ("POST", "/watches/w/preview", {"hypothesis": "What does the user want?"}, 400, "find"),
        ("PUT", "/alerts/999999/dealt", None, 404, "no alert"),
        ("PUT", "/alerts/1/mark", {"mark": "missed"}, 400, "`mark` is not valid"),
        ("PUT", "/conversations/{}/turns/7/missed/dog", None, 400, "not a turn"),
        ("PUT", "/conversations/{}/turns/0/missed/cat", None, 404, "The watches are"),
        ("DELETE", "/conversations/{}/turns/0?epoch=old", None, 409, "may have moved"),
        ("GET", "/nothing", None, 404, "openapi.json"),
        ("PATCH", "/watches", None, 405, "openapi.json"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_mistakes_are_explained_and_lose_nothing(service, chat, method, path, body, status, message):
    service.say(chat, "Hello.")
    response = service.request(method, path.format(chat), body)
    assert (response.status_code, message in response.json()["error"]) == (status, True), response.text
    assert service.texts(chat) == ["Hello."]


def test_the_stream_gives_new_changes_and_resumes_from_the_last_id(service, chat):
    with service.events() as changes:
        [first] = service.say(chat, "I have a dog.")["changes"]
        assert next(changes) == (first["id"], first)
    [missed] = service.say(chat, "I am vegan.")["changes"]
    with service.events(headers={"Last-Event-ID": str(first["id"])}) as changes:
        assert next(changes) == (missed["id"], missed)


def test_webhooks_are_signed_retried_in_order_and_never_redirected(service, receiver, chat):
    receiver.statuses[chat] = 307
    changes = service.say(chat, "I have a dog.")["changes"] + service.say(chat, "I am vegan.")["changes"]
    service.say(f"{chat}-other", "I have a dog.")
    eventually(lambda: receiver.about(chat, 307) and receiver.about(f"{chat}-other"))
    del receiver.statuses[chat]
    eventually(lambda: len(receiver.about(chat)) == 2)
    verify = Webhook(receiver.secret).verify
    assert [verify(post["body"], post["headers"]) for post in receiver.about(chat)] == changes
    assert {post["headers"]["webhook-id"] for post in receiver.about(chat, 307)} == {
        receiver.about(chat)[0]["headers"]["webhook-id"]
    }
    assert {post["path"] for post in receiver.posts} == {"/hook"}


@pytest.mark.parametrize("part", ["", "/turns/0"])
def test_deleted_words_are_in_no_file_and_no_later_webhook(service, receiver, chat, part):
    def files():
        return b"".join(file.read_bytes() for file in service.folder.iterdir()).lower()  # With its log.

    word = "zorblax" if part else "quixel"
    receiver.statuses[chat] = 500
    service.say(chat, f"I have a dog called {word.title()}.")
    eventually(lambda: receiver.about(chat, 500))
    assert word.encode() in files()
    service.call("DELETE", f"/conversations/{chat}{part}")
    assert word.encode() not in files()
    del receiver.statuses[chat]
    if part:
        eventually(lambda: len(receiver.about(chat)) == 2)
    assert word not in str(receiver.about(chat)).lower()


def test_overload_is_refused_while_health_still_answers(service, chat):
    def post(number):
        body = {"speaker": "user", "text": f"I saw {number} birds near the river. " * 20}
        with requests.Session() as session:
            session.trust_env = False
            return session.post(f"{service.url}/conversations/{chat}/turns", json=body, timeout=PATIENCE)

    with ThreadPoolExecutor(40) as pool:
        pending = [pool.submit(post, number) for number in range(40)]
        assert service.call("GET", "/health") == {"status": "ok"}
    responses = [future.result() for future in pending]
    assert {(r.status_code, r.headers.get("retry-after")) for r in responses} == {(200, None), (429, "1")}
    assert len(service.texts(chat)) == sum(response.ok for response in responses)
    assert service.metric('sayso_request_seconds_count{operation="add_turn",status="429"}') > 0


def test_acknowledged_turns_and_undelivered_webhooks_survive_kill_9(service, receiver, chat):
    receiver.statuses[chat] = 500
    answer = service.say(chat, "I have a dog.", id="m1")
    eventually(lambda: f"Change {answer['changes'][0]['id']} did not reach" in service.log)
    service.kill()
    del receiver.statuses[chat]
    service.restart()
    assert service.say(chat, "I have a dog.", id="m1")["changes"] == answer["changes"]
    assert (service.say(chat, "Hello.")["changes"], service.texts(chat)) == ([], ["I have a dog.", "Hello."])
    assert [post["change"] for post in eventually(lambda: receiver.about(chat))] == answer["changes"]


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "same-site"},
        {"host": "rebound.example"},
        {"host": "127.0.0.1.rebound.example"},
    ],
)
def test_requests_from_other_sites_are_refused(service, chat, headers):
    turn = {"speaker": "user", "text": "Hello."}
    assert service.request("POST", f"/conversations/{chat}/turns", turn, headers=headers).status_code == 403
    assert service.request("GET", "/conversations", headers=headers).status_code == 403
    assert service.texts(chat) == []


def test_a_token_guards_everything_but_health_and_the_document(guarded):
    paths = guarded.call("GET", "/openapi.json")["paths"]
    for authorization in (None, "Bearer wrong", "Bearer é", "sesame"):
        let_in = [
            path
            for path, methods in paths.items()
            for method in methods
            if guarded.request(method, path, headers={"authorization": authorization}).status_code != 401
        ]
        assert let_in == ["/health", "/openapi.json"]


def test_old_conversations_are_deleted_by_themselves(guarded, chat):
    assert guarded.say(chat, "I have a dog called Zorblax.")["index"] == 0
    eventually(lambda: b"Zorblax" not in b"".join(file.read_bytes() for file in guarded.folder.iterdir()))
    assert guarded.request("GET", f"/conversations/{chat}").status_code == 404
