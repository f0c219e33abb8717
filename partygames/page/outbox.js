// Requests, kept until the table has them, so that a gap loses none and doubles none.
// It follows partygames/remote/outbox.py.

const MOST_OPS = 200;

const newSession = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const outbox = {
  /** Names this run of numbers. */
  session: newSession(),
  count: 0,
  /** Each has its `request`, the `typed` text that it came from, `wasSent` and `crossedGap`. */
  waiting: [],
};

export function startAfresh() {
  Object.assign(outbox, { session: newSession(), count: 0, waiting: [] });
}

/** Ink that is drawn in a gap is kept in few requests, so that the table takes it in at once. */
export function keep(request, notes) {
  const last = outbox.waiting.at(-1);
  if (last && !last.wasSent && fitsInto(last.request, request)) {
    last.request.ops.push(...request.ops);
    return last;
  }
  outbox.waiting.push({ ...notes, request: { ...request, number: ++outbox.count } });
  return outbox.waiting.at(-1);
}

function fitsInto(earlier, later) {
  const isAlike = ["type", "pad", "moment"].every((name) => earlier[name] === later[name]);
  return later.type === "Draw" && isAlike && earlier.ops.length + later.ops.length <= MOST_OPS;
}

/** Takes out, and returns, the requests whose numbers pass. */
export function settle(passes) {
  const settled = outbox.waiting.filter(({ request }) => passes(request.number));
  outbox.waiting = outbox.waiting.filter(({ request }) => !passes(request.number));
  return settled;
}

/** What this phone has drawn on that pad, and the table had yet to get. */
export function inkMissingFrom({ pad, upto }) {
  return outbox.waiting.flatMap(({ request }) =>
    request.pad === pad && request.number > upto ? request.ops : [],
  );
}
