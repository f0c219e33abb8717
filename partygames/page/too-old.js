// Tells a browser that cannot run the page so. It is no module, so that the oldest can read it.

if (!(window.HTMLDialogElement && window.visualViewport && Array.prototype.at)) {
  document.getElementById("too-old").hidden = false;
  document.getElementById("app").remove();
}
