// The room code, which follows the # of the table's address.

const LONGEST = 200;

/** From the code itself, or from a link that holds it, even one inside a sentence. */
export function codeIn(text) {
  const linked = text.match(/[/.:][^\s#]*#(\S+)/)?.[1];
  const code = linked ? new URLSearchParams(`code=${linked}`).get("code") : text;
  return code.slice(0, LONGEST);
}

/** A scanner's "Open in Safari" takes the address as it stands, and nothing that was stored. */
export function showCodeInAddress(code) {
  const address = new URL(location.pathname, location.href);
  address.hash = code;
  history.replaceState(history.state, "", address);
}
