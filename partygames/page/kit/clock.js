const URGENT_SECONDS = 10;

/** What one of the table's dials shows. */
export function reading({ seconds, elapsed, running }) {
  const left = Math.max(0, Math.ceil(seconds - elapsed));
  const face = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return { face, share: left / seconds, isUrgent: running && left <= URGENT_SECONDS };
}
