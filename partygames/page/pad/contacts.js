// Which of the things that touch the pad is drawing. The first to land may be a thumb that holds
// the phone, so a touch draws only once it moves, or when it turns out to have been a tap.

const TAP_MS = 1500; // What stays for longer without moving is resting.
const PAUSE_MS = 300; // Whatever is drawing keeps the pen until it has been still for this long.
// In pixels.
const TREMOR = 4;
const MOVE = 10;
const MOVE_AFTER_REST = 40; // A resting hand creeps.

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export class Contacts {
  all = new Map();
  drawing = null;

  /** `pen` has `down(event)`, `move(event, isLast)` and `lift()`. */
  constructor(pen) {
    this.pen = pen;
  }

  forget() {
    this.all.clear();
    this.drawing = null;
  }

  land(event) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // It is the only one of its kind, so any other has left without saying so.
    if (event.isPrimary) {
      for (const { type, id } of this.all.values()) if (type === event.pointerType) this.drop(id);
    }
    const { pointerId: id, pointerType: type } = event;
    const contact = { id, type, trail: [event], lastMove: event, hasRested: false };
    this.all.set(id, contact);
    if (type !== "touch") this.givePenTo(contact);
  }

  move(event) {
    const contact = this.all.get(event.pointerId);
    if (!contact) return;
    if (distance(event, contact.lastMove) >= TREMOR) contact.lastMove = event;
    if (contact === this.drawing) {
      this.pen.move(event);
    } else if (this.isPenBusy(event)) {
      Object.assign(contact, { trail: [event], hasRested: true });
    } else {
      contact.trail.push(event);
      const needed = this.isResting(contact, event) ? MOVE_AFTER_REST : MOVE;
      if (distance(event, contact.trail[0]) >= needed) this.givePenTo(contact);
    }
  }

  leave(event) {
    const contact = this.all.get(event.pointerId);
    if (!contact) return;
    const isTap = !this.isResting(contact, event) && !this.isPenBusy(event);
    if (contact !== this.drawing && isTap) this.givePenTo(contact);
    if (contact === this.drawing) this.pen.move(event, true);
    this.drop(contact.id);
  }

  drop(id) {
    if (this.drawing?.id === id) {
      this.drawing = null;
      this.pen.lift();
    }
    this.all.delete(id);
  }

  isResting({ hasRested, trail }, now) {
    return hasRested || now.timeStamp - trail[0].timeStamp > TAP_MS;
  }

  /** A stylus or a mouse keeps the pen even while it is still. */
  isPenBusy(now) {
    const { type, lastMove } = this.drawing ?? {};
    return Boolean(type) && (type !== "touch" || now.timeStamp - lastMove.timeStamp < PAUSE_MS);
  }

  givePenTo(contact) {
    const [first, ...rest] = contact.trail;
    for (const other of this.all.values()) {
      if (other !== contact) Object.assign(other, { trail: [other.lastMove], hasRested: true });
    }
    this.drawing = contact;
    this.pen.down(first);
    for (const event of rest) this.pen.move(event);
  }
}
