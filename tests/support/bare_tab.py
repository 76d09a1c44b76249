"""A phone's tab in Chromium, driven by scripts alone. Playwright's inspectors would add to its time and memory."""

import json
import subprocess
import time
from contextlib import suppress

import psutil
from support.browser_board import CHROMIUM, PHONE, QUIET_CHROMIUM

_ON_PIPES = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'  # where Chromium expects its DevTools protocol


class BareTab:
    def __init__(self, profile):
        flags = ["--headless", "--no-sandbox", "--remote-debugging-pipe", f"--user-data-dir={profile}"]
        command = ["sh", "-c", _ON_PIPES, "sh", CHROMIUM, *flags, *QUIET_CHROMIUM]
        self.browser = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        self._unread, self._count, self._session = b"", 0, {}
        target = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", **target, flatten=True)
        self._call("Emulation.setDeviceMetricsOverride", **PHONE["viewport"], deviceScaleFactor=1, mobile=True)

    def visit(self, address):
        self._call("Page.navigate", url=address)

    def run(self, body):
        """Of an asynchronous function."""
        script = f"(async () => {{ {body} }})()"
        answer = self._call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def close(self):
        time.sleep(1)  # for what is still being written to the profile
        self._session = {}
        with suppress(EOFError):
            self._call("Browser.close")
        self.browser.communicate()

    def _call(self, method, **params):
        self._count += 1
        request = {"id": self._count, "method": method, "params": params, **self._session}
        self.browser.stdin.write(json.dumps(request).encode() + b"\0")
        self.browser.stdin.flush()
        while (message := self._next_message()).get("id") != self._count:
            pass
        assert "error" not in message, message
        return message["result"]

    def _next_message(self):
        while b"\0" not in self._unread:
            if not (more := self.browser.stdout.read1()):
                raise EOFError("Chromium has ended")
            self._unread += more
        text, _, self._unread = self._unread.partition(b"\0")
        return json.loads(text)
