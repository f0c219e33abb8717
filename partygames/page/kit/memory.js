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

/** For the next page in this tab alone. Returns whether it was kept. */
export function leaveForReload(name, value) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** It can be taken only once. */
export function takeAfterReload(name) {
  try {
    const value = JSON.parse(sessionStorage.getItem(keyOf(name)));
    sessionStorage.removeItem(keyOf(name));
    return value;
  } catch {
    return null;
  }
}
