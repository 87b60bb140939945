import asyncio
import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso import Conversation, SaysoError

PETS = ["cat", "parrot", "hamster", "tortoise"]


def verdicts(pet):
    chat = Conversation()
    chat.add("bot", f"Do you have a {pet}?")
    chat.add("user", "yes")
    return [chat.ask(f"The user has a {other}.").to_dict() for other in PETS]


def test_threads_get_what_one_thread_gets():
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(verdicts, PETS * 2)) == [verdicts(pet) for pet in PETS] * 2


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_child_gets_what_its_parent_gets():
    expected = verdicts("cat")
    with multiprocessing.get_context("fork").Pool(1) as child:
        assert child.apply_async(verdicts, ["cat"]).get(timeout=120) == expected


def test_async_calls_keep_their_order_and_leave_the_loop_free():
    async def converse():
        chat, threads = Conversation(), []
        chat.watch(
            "cat", "The user has a cat.", on_change=lambda _: threads.append(threading.current_thread())
        )
        *turns, verdict = await asyncio.gather(
            chat.aadd("bot", "Do you have a cat?"), chat.aadd("user", "no"), chat.aask("The user has a cat.")
        )
        assert [turn.index for turn in turns] == [0, 1]
        assert verdict.label == "contradicted"
        assert len(threads) == 1
        assert threads[0] is not threading.current_thread()
        with pytest.raises(SaysoError):
            await chat.aask("")

    asyncio.run(converse())
