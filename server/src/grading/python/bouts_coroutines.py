"""One event loop for all of a submission's coroutines, so that they interleave as they would in a program."""

import asyncio
import threading

loop = asyncio.new_event_loop()
threading.Thread(target=loop.run_forever, daemon=True).start()
running = set()


def settle(awaitable, reply):
    async def wait():
        try:
            outcome = "value", await awaitable
        except BaseException as error:
            outcome = "thrown", error
        reply(*outcome, promised=True)

    future = asyncio.run_coroutine_threadsafe(wait(), loop)
    running.add(future)
    future.add_done_callback(running.discard)
