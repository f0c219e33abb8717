// The page fills exactly what is visible, so a keyboard never covers a field.

const WIDE_FROM = 560;
const ROOMY_FROM = 600;
// Heights that only a keyboard leaves. A field can keep the focus after its keyboard has gone.
const CRAMPED_UNDER = { upright: 460, wide: 260 };

function visible() {
  // Somebody who has zoomed in on purpose should get bigger letters, not a smaller page.
  const { width, height, scale, offsetTop } = visualViewport;
  return { width: width * scale, height: height * scale, top: scale > 1.01 ? 0 : offsetTop };
}

export function isUprightPhone() {
  const { width, height } = visible();
  return width < WIDE_FROM && height > width;
}

/** `turned` lays the page on its side. Returns the state's `roomy` and `typing`. */
export function fit(app, turned) {
  const seen = visible();
  const [width, height] = turned ? [seen.height, seen.width] : [seen.width, seen.height];
  const wide = width >= WIDE_FROM && width > height;
  const roomy = wide && height >= ROOMY_FROM;
  const isCramped = height < CRAMPED_UNDER[wide ? "wide" : "upright"];
  const typing = isCramped && document.activeElement?.matches(".field input");
  app.style.setProperty("--width", `${width}px`);
  app.style.setProperty("--height", `${height}px`);
  app.style.setProperty("--top", `${seen.top}px`);
  for (const [name, on] of Object.entries({ turned, wide, roomy, typing })) {
    app.classList.toggle(name, Boolean(on));
  }
  return { roomy, typing };
}

export function watchViewport(redraw) {
  const showField = () => document.activeElement?.closest(".field")?.scrollIntoView(false);
  visualViewport.addEventListener("resize", () => {
    redraw();
    requestAnimationFrame(showField);
  });
  visualViewport.addEventListener("scroll", redraw);
  addEventListener("focusin", redraw);
  addEventListener("focusout", redraw);
}
