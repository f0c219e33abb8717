"""Firefox and WebKit as the system packages them, which Playwright cannot drive.

Both take WebDriver's commands: Firefox over its Marionette socket, and WebKit over HTTP.
"""

import asyncio
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

from partygames.sketch.ops import HEIGHT, WIDE
from tests.web.phones import HOST, PATIENCE, TAKES_ITS_TIME, missing, until

_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # So its background services reach nobody.
    "network.dns.localDomains": HOST,
    "network.proxy.type": 0,
    "network.connectivity-service.enabled": False,
    "network.captive-portal-service.enabled": False,
    "ui.prefersReducedMotion": 1,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
_ENTER = "\ue007"
_PATHS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}
_CENTRE_OF = """
  const found = [...document.querySelectorAll("button:enabled, input")].find(
    (each) => (each.getAttribute("aria-label") ?? each.textContent) === arguments[0]);
  const box = found?.getBoundingClientRect();
  const centre = box && [box.x + box.width / 2, box.y + box.height / 2];
  return box && found.contains(document.elementFromPoint(...centre)) && centre;"""
_PAD = """
  const box = document.querySelector("[aria-label='Your pad']")?.getBoundingClientRect();
  return box && [box.x, box.y, box.width, box.height];"""
_PIXEL = """
  const canvas = document.querySelector(".paper canvas");
  if (!canvas) return []; // There is none between rounds.
  const [x, y] = [arguments[0] * canvas.width, arguments[1] * canvas.height];
  return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];"""


class Browser:
    """One window, wider than it is high. `host` is loopback, but is not a secure context."""

    def __init__(self, command, host, pointer):
        self._command, self.host, self._pointer = command, host, pointer

    async def _does(self, name, **fields):
        return await asyncio.to_thread(self._command, name, fields)  # The table must keep running.

    async def opens(self, url):
        await self._does("Navigate", url=url)

    async def runs(self, script, *args):
        return await self._does("ExecuteScript", script=script, args=args)

    async def sees(self, text):
        script = "return document.body.innerText.includes(arguments[0])"
        await until(lambda: self.runs(script, text))

    async def taps(self, *names):
        for name in names:
            await self._drags([await until(lambda name=name: self.runs(_CENTRE_OF, name))])

    async def types(self, label, text):
        await self.taps(label)
        await until(lambda: self.runs("return document.activeElement.matches('input')"))
        ways = ("keyDown", "keyUp")
        keys = [{"type": way, "value": key} for key in text + _ENTER for way in ways]
        await self._does("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    async def draws(self, points):
        left, top, width, height = await until(lambda: self.runs(_PAD))
        await self._drags([(left + x / WIDE * width, top + y / HEIGHT * height) for x, y in points])

    async def shows_ink(self, colour, x, y):
        async def is_shown():
            return bytes(await self.runs(_PIXEL, x / WIDE, y / HEIGHT)).hex() == f"{colour[1:]}ff"

        await until(is_shown)

    async def _drags(self, points):
        await self.runs(TAKES_ITS_TIME)
        first, *rest = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        pointer = {"type": "pointer", "id": "hand", "parameters": {"pointerType": self._pointer}}
        await self._does(
            "PerformActions", actions=[pointer | {"actions": [first, down, *rest, up]}]
        )


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


@contextmanager
def _running(command, home, **variables):
    """With a home of its own. It ends with every process that it started."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@asynccontextmanager
async def firefox(folder):
    program = _program("firefox-esr", "firefox")
    settings = (json.dumps(pair)[1:-1] for pair in _FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("".join(f"user_pref({pair});\n" for pair in settings))
    arguments = ["--headless", "--marionette", "--no-remote", "--profile", folder]
    with ExitStack() as stack:
        stack.enter_context(_running([program, *arguments], folder))
        port_file = folder / "MarionetteActivePort"
        port = await until(lambda: port_file.exists() and port_file.read_text())
        line = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE))
        replies = stack.enter_context(line.makefile("rb"))

        def read():
            length = b""
            while (digit := replies.read(1)).isdigit():
                length += digit
            return json.loads(replies.read(int(length)))

        def command(name, fields):
            message = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = read()
            assert not error, error
            return result and result.get("value")

        await asyncio.to_thread(read)  # Its greeting.
        await asyncio.to_thread(command, "NewSession", {})
        yield Browser(command, HOST, "touch")


@asynccontextmanager
async def webkit(folder):
    programs = [_program("xvfb-run"), "--auto-servernum", _program("WebKitWebDriver")]
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def request(path, fields, method="POST"):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE)
        try:
            connection.request(method, path, fields and json.dumps(fields))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        assert reply.status == 200, value
        return value

    def is_listening():
        with suppress(ConnectionError):
            return request("/status", None, "GET")

    arguments = ["--host=127.0.0.1", f"--port={port}"]
    with _running([*programs, *arguments], folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        await until(is_listening)
        session = await asyncio.to_thread(request, "/session", {"capabilities": {}})

        def command(name, fields):
            return request(f"/session/{session['sessionId']}/{_PATHS[name]}", fields)

        yield Browser(command, "[::ffff:127.0.0.1]", "mouse")
