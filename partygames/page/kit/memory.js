// What this browser remembers. Its tabs share it, and so are one seat.

const fallback = new Map();
const keyOf = (name) => `partygames ${location.pathname} ${name}`;

export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name)) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    fallback.set(name, value); // Storage is turned off, so it lasts as long as the page.
  }
}
