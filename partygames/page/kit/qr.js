// The invitation's QR code, from the rows that the table sends.

import { h } from "./dom.js";
import { tr } from "./translation.js";

const BORDER = 3;

/** Black on white in either scheme, as every scanner expects. */
export function qrCode(rows) {
  const side = rows.length + 2 * BORDER;
  const dark = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x + BORDER} ${y + BORDER}h1v1h-1z` : "")),
  );
  const props = { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": tr("QR code") };
  return h(
    "svg.qr",
    { ...props, "shape-rendering": "crispEdges" },
    h("rect", { width: side, height: side, fill: "#fff" }),
    h("path", { d: dark.join(""), fill: "#000" }),
  );
}
