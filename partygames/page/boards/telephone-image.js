// A whole chain of Telephone as one tall image.

const WIDTH = 1080;
const MARGIN = 48;
const INSIDE = WIDTH - 2 * MARGIN;
const LINE = 72;

/** `drawingOf` gives the canvas of a panel that has a pad. */
export function chainImage(title, panels, drawingOf) {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  const family = getComputedStyle(document.body).fontFamily;
  const write = (text, size, fillStyle) => {
    const font = `800 ${size}px ${family}`;
    context.font = font;
    return wrapped(text, context).map((line) => ({ line, font, fillStyle, height: LINE }));
  };
  const draw = (image) => ({ image, height: Math.round((INSIDE * image.height) / image.width) });
  const rows = [
    ...write(title, 64, "#6a45e0"),
    ...panels.flatMap((panel) => [
      { height: MARGIN / 2 },
      ...write(panel.caption + (panel.laughs ? `  😂 ${panel.laughs}` : ""), 36, "#675f78"),
      ...(panel.pad ? [draw(drawingOf(panel))] : write(panel.text, 60, "#241f38")),
    ]),
  ];
  canvas.width = WIDTH;
  canvas.height = rows.reduce((sum, row) => sum + row.height, 2 * MARGIN);
  context.fillStyle = "#f7f0e3";
  context.fillRect(0, 0, WIDTH, canvas.height);
  let top = MARGIN;
  for (const { image, line, font, fillStyle, height } of rows) {
    if (image) context.drawImage(image, MARGIN, top, INSIDE, height);
    if (line) {
      Object.assign(context, { font, fillStyle, textAlign: "center", textBaseline: "middle" });
      context.fillText(line, WIDTH / 2, top + height / 2);
    }
    top += height;
  }
  return canvas;
}

/** It breaks at spaces, and anywhere in a word that is wider than a line. */
function wrapped(text, context) {
  const fits = (line) => context.measureText(line).width <= INSIDE;
  const lines = [""];
  for (const piece of text.split(/( )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
