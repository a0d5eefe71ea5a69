import time


class SystemClock:
    def now(self):
        return time.time()

    def monotonic(self):
        return time.monotonic()
