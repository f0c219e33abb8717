"""A whole evening in one language, on small phones and a big screen, stopping at each new look."""

from dataclasses import dataclass

from partygames import protocol as m
from partygames.catalog.games import GAMES
from partygames.core.house_rules import Section
from partygames.core.translation import speaking, tr
from partygames.remote.web import site
from partygames.remote.web.qr import qr_rows
from partygames.table.frames.frame import frames
from partygames.table.requests.games import ENDING_SECONDS
from tests.web.phones import CODE, PATIENCE, Phone, until
from tests.web.playing import SIZE, Players

BIG_SCREEN = (1920, 1080)

_IS_UP_TO_DATE = f"""async (mark) => {{
  const {{ state }} = await import("/state.js");
  const {{ boardFor }} = await import(location.pathname.replace(/\\/?$/, "/boards/index.js"));
  const isReady = () => (!mark || state.guide?.[0].heading === mark)
    && !(state.frame?.game && boardFor(state.frame.game)?.isLoading);
  const wasLazy = window.holdFrames?.(false);
  for (const end = Date.now() + {PATIENCE * 1000}; !isReady(); ) {{
    if (Date.now() > end) throw new Error("The page did not catch up.");
    await new Promise((resolve) => setTimeout(resolve, 20));
  }}
  for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); // Draw, measure, draw.
  window.holdFrames?.(wasLazy);
}}"""
# Five pages that lay out every move are most of the work, so each can be made to wait, as a tab in
# the background does.
_HOLD_FRAMES = """(isLazy) => {
  if (!window.holdFrames) {
    const [request, held] = [requestAnimationFrame.bind(window), []];
    let holds = false;
    window.requestAnimationFrame = (call) => (holds ? held.push(call) : request(call));
    window.holdFrames = (now) => {
      const before = holds;
      holds = now;
      if (!now) held.splice(0).forEach((call) => request(call));
      return before;
    };
  }
  holdFrames(isLazy);
}"""
_UPDATE = """async (changes) => (await import("/state.js")).update(changes)"""


@dataclass
class Stop:
    name: str  # Stops of one name differ only in what is on offer.
    screen: Phone
    is_big: bool = False


def with_catalogues(folder, code, for_phones, for_big_screen):
    """The page's files with these two in place of that language's, to stand in for `page_files`."""
    files = site.page_files()
    for place, content in (("languages", for_phones), ("tv/languages", for_big_screen)):
        file = files[f"/{place}/{code}.json"] = folder / place / f"{code}.json"
        file.parent.mkdir(parents=True)
        file.write_bytes(content)
    return lambda: files


async def is_up_to_date(table, screen):
    """Until it shows all that the table has sent."""
    mark = f"{table.scheduler.now()}"
    for link in table.links:
        if (link.person.name if link.person else "") == screen.name:
            link.deliver(m.Guide((Section(mark, ()),)))
    await screen.page.evaluate(_IS_UP_TO_DATE, mark)


class Walk:
    """Its evening has no console, and clocks that stand still. Its last name is the longest."""

    def __init__(self, evening, phones, code, names, letters, is_watched=False):
        self.evening, self.table, self.phones, self.code = evening, evening.table, phones, code
        self.is_watched = is_watched
        self.names, self.seated, self.seen = names, [], set()
        self.players = Players(evening, self.seated, "1", code, letters)
        self.players.not_pressed |= {"new-code", "shut-doors", "lock", "big-screens"}
        self.invitation = m.Invitation(
            *(CODE, 2222, "ssh -p 2222 192.168.1.20", "SHA256:0123456789", evening.url),
            *("192.168.1.20:8080", qr_rows(evening.url), None, "192.168.1.20:8080/tv"),
        )
        self.table.evening.doors = self
        self.table.evening.offers.set_language(code)

    async def stops(self):
        parts = [self._getting_in(), self._lobby(), *map(self._game, GAMES.values())]
        for part in (*parts, self._sheets_of_a_game(), self._finale(), self._getting_out()):
            async for stop in part:
                yield stop

    def _word(self, text, **values):
        with speaking(self.code):
            return tr(text, **values)

    async def _stop(self, name, screen, shows="#app > *"):
        await screen.page.locator(shows).first.wait_for()
        await screen.page.evaluate(_IS_UP_TO_DATE, "")
        return Stop(name, screen, screen is self.tv)

    async def _taps(self, phone, *labels):
        for label in labels:
            await self.players.taps(phone, self._word(label))

    def _link(self, phone):
        return next(x for x in self.table.links if x.person and x.person.name == phone.name)

    async def _new_phone(self):
        return await self.phones.new(SIZE, locale=self.code)

    async def _getting_in(self):
        desk = {"has_touch": False, "is_mobile": False}
        self.tv = await self.phones.new(BIG_SCREEN, locale=self.code, **desk)
        phone = await self._new_phone()
        for screen, path in ((self.tv, "tv"), (phone, "")):
            await screen.page.goto(self.evening.address + path)
            await screen.types(self._word("Room code"), "1234")
            yield await self._stop("a wrong code", screen, ".problem")
            await screen.types(self._word("Room code"), CODE)
            await until(lambda screen=screen: screen.frames)
        yield await self._stop("nobody is here", self.tv, ".nobody")
        for name in self.names:
            if self.seated:
                phone = await self._new_phone()
                await phone.page.goto(self.evening.url)
            if name == self.names[-1]:
                yield await self._stop("your name", phone, ".badges")
            phone.name = name
            await phone.types(self._word("Your name"), name)
            await phone.page.locator(".you").wait_for()
            self.seated.append(phone)
        await self.players.sit_down(self.tv, is_watched=self.is_watched)

    async def _lobby(self):
        host = self.seated[0]
        await is_up_to_date(self.table, self.tv)
        yield await self._stop("lobby", self.tv)
        yield await self._stop("lobby", host)
        await host.page.locator(".offer").first.evaluate("(offer) => offer.scrollIntoView()")
        yield await self._stop("games", host)
        for offer in host.frame["offers"]:
            sheets = {"Rules": "dialog h3", "Set up": ".setting", "Play alone": ".way"}
            for label, shows in sheets.items():
                if offer["alone"] or label != "Play alone":
                    await self.players.taps(host, f"{self._word(label)}: {offer['title']}")
                    yield await self._stop(f"{label}: {offer['game']}", host, shows)
                    await self._taps(host, "Close")
        await self._taps(host, "Menu", "Invite players")
        yield await self._stop("invitation", host)
        await self._taps(host, "Close")

    async def _game(self, rules):
        await self._draw_only_when_looked_at(True)
        async for step in self.players.play(rules):
            async for stop in self._new_looks():
                yield stop
            self.players.takes_at_the_table(step)
        async for stop in self._new_looks():
            yield stop
        await self._draw_only_when_looked_at(False)

    async def _draw_only_when_looked_at(self, is_lazy):
        for screen in (*self.seated, self.tv):
            await screen.page.evaluate(_HOLD_FRAMES, is_lazy)

    async def _new_looks(self):
        for link, frame in list(frames(self.table.evening)):
            game, shows, is_big = frame.game, frame.game.shows, link.origin.big_screen
            screen = self.tv if is_big else next(x for x in self.seated if x.name == frame.you)
            marks = {
                "to act": game.your_turn,
                "drawing": any(each.mine for each in game.pads),
                "asked": any(each.may_answer for each in frame.asks),
                "paused": game.pause,
            }
            phase = self.table.game.match.state.phase
            parts = dict.fromkeys([game.name, phase, shows.screen, *filter(marks.get, marks)])
            name = ", ".join(parts) + ", with a pad" * (phase == "award" and bool(game.pads))
            look = name, is_big, game.revealed, tuple(each.id for each in shows.actions)
            if self._is_new(look):
                await is_up_to_date(self.table, screen)
                yield Stop(name, screen, is_big)
            if shows.moment and self._is_new((game.name, shows.moment.kind, is_big)):
                await is_up_to_date(self.table, screen)
                moment = screen.frame["game"]["shows"]["moment"]
                await screen.page.evaluate(_UPDATE, {"show": {"moment": moment}})
                await screen.page.evaluate(_IS_UP_TO_DATE, "")
                yield Stop(f"{game.name}, {shows.moment.kind}", screen, is_big)
                await screen.page.evaluate(_UPDATE, {"show": None})

    def _is_new(self, look):
        is_new = look not in self.seen
        self.seen.add(look)
        return is_new

    async def _sheets_of_a_game(self):
        host = self.seated[0]
        await is_up_to_date(self.table, host)
        for path, shows in {
            ("Menu",): "dialog",
            ("Chat and log",): "dialog",
            ("Menu", "Log"): "dialog",
            ("Menu", "Pictures"): ".wall",
            ("Menu", "Another game"): "dialog",
            ("Menu", "Leave the table"): ".question",
            ("Teams",): "dialog",
        }.items():
            await self._taps(host, *path)
            yield await self._stop(path[-1], host, shows)
            await self._taps(host, "Close")
        await self._taps(host, "Teams")
        await host.page.locator("button.name", has_text=self.names[-1]).tap()
        yield await self._stop("a person", host, "dialog .field")
        await self._taps(host, "Close")
        self.table.game.ended_at -= ENDING_SECONDS  # Or the others would be asked.
        self.table.handle(self._link(host), m.PutAway())
        await is_up_to_date(self.table, self.tv)
        yield await self._stop("lobby with a score", self.tv, ".tonight")

    async def _finale(self):
        host = self._link(self.seated[0])
        self.table.handle(host, m.EndEvening())
        while True:
            async for stop in self._new_looks():
                yield stop
            if self.table.game.scene.outcome:
                return
            if self.table.game.match.state.phase == "vote":
                for phone in self.seated[:2]:
                    self.table.handle(self._link(phone), m.Play({"move": "vote", "finalist": 0}))
            assert self.table.handle(host, m.Play({"move": "next"}))

    async def _getting_out(self):
        *_, leaver, dropper = self.seated
        await is_up_to_date(self.table, leaver)
        await self._taps(leaver, "Menu", "Leave the table", "Leave the table")
        yield await self._stop("having left", leaver, ".entrance")
        await dropper.page.close()
        await until(lambda: not self.table.roster.get(dropper.name).online)
        await self._taps(leaver, "Join again")
        await leaver.types(self._word("Your name"), dropper.name)
        yield await self._stop("a claim", leaver, ".number")
        self.evening.door.stop()
        yield await self._stop("a gap", self.tv, ".notice")
        await leaver.page.evaluate(_UPDATE, {"frame": None, "status": "connecting"})
        await leaver.settles()
        await leaver.page.evaluate("performance.now = () => 1e9")
        await leaver.page.evaluate(_UPDATE, {})
        yield await self._stop("no answer", leaver, ".step ul:not(.badges)")
