import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation, Profile
from sayso.profiles.secrets import MASK, masked, secrets_in

SECRETS = [
    ("", "I live in Leeds and my password is marmalade sandwich", "marmalade"),
    ("", "I live in Leeds, pw: Tr0ub4dor&3", "Tr0ub4dor"),
    ("", "I live in Leeds and my PIN is 4821", "4821"),
    ("", "I live in Leeds, charge 4111 1111 1111 1111 please", "1111"),
    ("", "I live in Leeds and my SSN is 078-05-1120", "1120"),
    ("", "I live in Leeds and my passport number is X4471992", "4471992"),
    ("", "I live in Leeds and use sk-demo-7777aaaa1111bbbb", "7777aaaa"),
    ("What is your PIN, and where do you live?", "7391. I live in Leeds.", "7391"),
    ("Please type your password.", "bluebird\nI live in Leeds.", "bluebird"),
]


@pytest.mark.parametrize("reasoner", ["default", "symbolic"])
@pytest.mark.parametrize(("question", "answer", "secret"), SECRETS)
def test_no_secret_is_stored(profile_of, question, answer, secret, reasoner):
    chat = Conversation(reasoner=reasoner)
    chat.extend([("bot", question or "Hello."), ("user", answer), ("user", "I play the cello.")])
    profile = profile_of(chat)
    claims = [*chat.profile("user", history=True), *Profile.from_dict(profile.to_dict()).claims(history=True)]
    assert secret not in str([(claim.text, claim.evidence) for claim in claims])
    assert "cello" in profile.prompt()
    assert "Leeds" in profile.prompt() or reasoner == "symbolic"


@pytest.mark.parametrize(
    "text",
    [
        "I forgot my password",
        "My password is not working",
        "My order number is 5545781356",
        "I lost my passport in 2019",
    ],
)
def test_talk_about_a_secret_is_none(text):
    assert secrets_in(text, "", Conversation()._engine) == set()


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.from_regex(r"4[0-9]{14}", fullmatch=True), st.sampled_from(["", " ", "-"]))
def test_every_valid_card_number_is_masked(start, gap):
    doubled = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(start))
    number = f"{start}{-doubled % 10}"
    text = f"use {gap.join(number[i : i + 4] for i in range(0, 16, 4))} thanks"
    assert (
        masked(text, secrets_in(text, "", Conversation(reasoner="symbolic")._engine)) == f"use {MASK} thanks"
    )
