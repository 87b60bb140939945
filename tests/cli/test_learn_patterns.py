import json
from pathlib import Path

from sayso.discourse.state import Proposition
from sayso.inference.reasoners.patterns import load_patterns

NEWS = """
Yahoo swallowed Overture. Yahoo controls Overture. Oracle swallowed Siebel. Siebel is controlled by Oracle.
Ford controls Volvo. Ford controls Volvo today. Sony controls Aiwa. Sony still controls Aiwa.
Ann opened the shop. Ann closed the shop. Bob opened the gate. Bob closed the gate.
Carl penned Emma. Carl published Emma. Dora penned Ulysses. Dora published Ulysses.
"""


def proposals(run):
    return {(found["entailing"], found["entailed"]): found["prior"] for found in json.loads(run.out)}


def test_the_rarer_template_entails_the_commoner_more_surely(sayso):
    Path("news.txt").write_text(NEWS)
    found = proposals(sayso("learn-patterns", "news.txt", "--json"))
    assert found["X swallows Y", "X controls Y"] > found["X controls Y", "X swallows Y"]
    assert ("X opens Y", "X closes Y") not in found


def test_a_seed_keeps_to_what_it_leads_to(sayso):
    Path("news.txt").write_text(NEWS)
    found = proposals(sayso("learn-patterns", "news.txt", "--seed", "pen", "--json"))
    assert set(found) == {("X pens Y", "X publishes Y"), ("X publishes Y", "X pens Y")}


def test_the_output_is_a_patterns_file(sayso):
    Path("news.txt").write_text(NEWS)
    Path("learned.yml").write_text(sayso("learn-patterns", "news.txt").out)
    derived = load_patterns(Path("learned.yml")).derive(Proposition("Acme swallows Initech."))
    assert derived[0].text == "Acme controls Initech."


def test_a_transcript_is_read_as_its_claims(sayso):
    Path("chat.txt").write_text("user: I adore jazz.\nbot: Nice.\nuser: I cherish jazz.\n")
    assert ("X adores Y", "X cherishes Y") in proposals(
        sayso("learn-patterns", "chat.txt", "--min-shared", 1, "--json")
    )


def test_an_empty_result_and_a_missing_file_say_what_to_do(sayso):
    Path("short.txt").write_text("It rained.")
    assert "--min-shared 1" in sayso("learn-patterns", "short.txt").err
    assert sayso("learn-patterns", "absent.txt").status == 2
