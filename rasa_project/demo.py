"""Train the example bot, then play a short conversation to it, or talk to it with --chat."""

import argparse
import asyncio
import contextlib
import io
import os
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

from rich.console import Console
from rich.text import Text

from sayso import Conversation, SaysoError
from sayso.rasa import conversation_of
from sayso.rasa.tools.bot import Bot, prepare_rasa

PROJECT = Path(__file__).resolve().parent
SENDER = "demo"
SCRIPT = [
    ("I am allergic to nuts.", "No intent or entity covers this, and it will matter later."),
    ("My wife is vegetarian.", "A fact about somebody else leaves the user's own slot alone."),
    ("I live in Leeds.", "A pattern fills a slot with a value."),
    ("What should I cook tonight?", "So the bot still has to ask."),
    ("not really", "A fragment is read against the question, and the allergy is remembered."),
    ("Sorry, I live in York, not Leeds.", "A correction replaces the value."),
    ("When is my delivery?", "The response uses the corrected one."),
    ("I want to cancel my subscription.", "A rule branches on the verdict in the same turn."),
    ("Actually, I don't want to cancel my subscription.", "The same intent, but a change of mind."),
    ("/session_start", "The user comes back another day, and the bot sees none of the earlier turns."),
    ("What do you know about me?", "A custom action reads the profile, which has outlasted the session."),
    ("Please forget that my wife is vegetarian.", "The user can take a fact out of it."),
    ("What do you know about me?", "The rest stays."),
]

console = Console(highlight=False, soft_wrap=True)


def show(label, text, style=""):
    console.print(Text.assemble((f"{label:>9}  ", "dim"), (text, style)))


def train():
    """Rasa reuses the parts that have not changed since the last time."""
    import rasa

    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        return Path(rasa.train("domain.yml", "config.yml", "data", fixed_model_name="larder").model)


async def serve_actions():
    """The usual action server, but in this process, so that the models are loaded only once."""
    from rasa.utils.endpoints import EndpointConfig
    from rasa_sdk.endpoint import create_app

    listening = socket.create_server(("127.0.0.1", 0))
    app = create_app("actions", cors_origins=[])
    server = await app.create_server(sock=listening, return_asyncio_server=True, access_log=False)
    await server.startup()
    return EndpointConfig(f"http://127.0.0.1:{listening.getsockname()[1]}/webhook")


async def take_turn(bot, text):
    exchange = await bot.say(SENDER, text)
    if not text.startswith("/"):
        show_analysis(conversation_of(SimpleNamespace(events=await bot.events(SENDER))))
    for event in exchange.of_kind("slot"):
        if "sayso" in event.get("metadata", {}):
            show_verdict(event["name"], event["value"], event["metadata"]["sayso"])
    show("branch", " > ".join([f"intent {exchange.intent}", *exchange.actions]))
    for event in exchange.of_kind("bot"):
        buttons = [f"[{button['title']}]" for button in event["data"].get("buttons") or ()]
        show("bot", " ".join([event["text"] or "", *buttons]), "bold cyan")
        for claim in (event["data"].get("custom") or {}).get("profile", ()):
            show("", f"- {claim}", "cyan")


def show_analysis(chat):
    for turn in [turn for turn in chat.turns if turn.speaker == "user"][-1:]:
        for utterance in turn.utterances:
            if utterance.nsu and utterance.readings:
                show("reading", f"{utterance.readings[0].text} ({utterance.nsu})")
            if utterance.clauses:
                show("clauses", " ".join(map(str, utterance.clauses)))


def show_verdict(name, value, details):
    sureness = f" ({details['probability']:.2f})" if "probability" in details else ""
    show("verdict", f"{name} = {value or 'unknown'}{sureness}", "bold yellow")
    for evidence in details.get("evidence", ()):
        show("evidence", f'turn {evidence["turn"]}: "{evidence["quote"]}"')


async def play(bot):
    for text, point in SCRIPT:
        console.print(Text(f"\n# {point}", "dim italic"))
        show("user", text, "bold")
        await take_turn(bot, text)


def chat(bot, loop):
    console.print(
        "\nAsk for a dinner, say where you live, or cancel. /back undoes, /restart forgets, /stop ends."
    )
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while (text := input("\n      you  ").strip()) != "/stop":
            if text:
                loop.run_until_complete(take_turn(bot, text))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chat", action="store_true", help="talk to the bot yourself")
    is_chat = parser.parse_args().chat
    os.chdir(PROJECT)
    prepare_rasa()
    console.print("Loading Sayso's models. The first run fetches them.")
    Conversation().load()
    console.print("Training the Rasa bot.")
    model = train()
    loop = asyncio.new_event_loop()
    bot = Bot(model, action_endpoint=loop.run_until_complete(serve_actions()))
    if is_chat:
        chat(bot, loop)
    else:
        loop.run_until_complete(play(bot))


if __name__ == "__main__":
    try:
        main()
    except SaysoError as error:
        sys.exit(f"sayso: {error}")
