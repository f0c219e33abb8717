// Keeping a canvas as a PNG. Only an https page may share, but any page may download.

import { toast } from "../state.js";
import { button } from "./parts.js";
import { tr } from "./translation.js";

const DOWNLOAD_MS = 60000; // Safari asks first, and fetches the file only after the answer.

/** Save, and Share where the browser can. `paint` returns the canvas when one is pressed. */
export function saveButtons(name, paint, props = {}) {
  const each = (label, inFull, keep) => {
    const all = { key: label, "aria-label": inFull, ...props };
    return button(label, () => keep(paint(), name), all);
  };
  const canShare = navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });
  return [
    each(tr("Save"), tr("Save {picture}", { picture: name }), saveCanvas),
    canShare && each(tr("Share"), tr("Share {picture}", { picture: name }), shareCanvas),
  ];
}

export async function saveCanvas(canvas, name) {
  const file = await fileOf(canvas, name);
  if (!file) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function shareCanvas(canvas, name) {
  const file = await fileOf(canvas, name);
  try {
    if (file) await navigator.share({ files: [file] });
  } catch (error) {
    if (error.name !== "AbortError") await saveCanvas(canvas, name);
  }
}

async function fileOf(canvas, name) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) toast(tr("This browser could not make an image so large."));
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["partygames"];
  return blob && new File([blob], `${words.slice(0, 8).join("-")}.png`, { type: blob.type });
}
