// Large print for a projector: the whole table magnified, on the full screen where that is allowed.
import { button } from "./dom.js";

// The least room in which the parts still stand side by side.
const ROOM = [930, 520];
const LEAST_ZOOM = 1.35;

export function createLargePrint() {
  const element = button("bios-view", toggle, { "aria-pressed": "false" }, "Large print");
  const stop = new AbortController();
  const frame = () => element.closest(".bios-table");
  let [large, full] = [false, false];

  function fit() {
    const filling = document.fullscreenElement === frame();
    // Escape leaves the full screen, and with it the large print.
    if (full && !filling) large = false;
    full = filling && large;
    const most = full ? Math.min(window.innerWidth / ROOM[0], window.innerHeight / ROOM[1]) : 0;
    const zoom = Math.max(LEAST_ZOOM, most);
    element.setAttribute("aria-pressed", large);
    frame()?.toggleAttribute("data-large", large);
    frame()?.style.setProperty("--zoom", zoom);
    frame()?.style.setProperty("--screen", `${window.innerHeight / zoom}px`);
  }

  function toggle() {
    large = !large;
    if (large) frame().requestFullscreen?.().catch(fit);
    else if (full) document.exitFullscreen();
    fit();
  }

  document.addEventListener("fullscreenchange", () => large && fit(), { signal: stop.signal });
  window.addEventListener("resize", () => large && fit(), { signal: stop.signal });
  return { element, stop: () => stop.abort() };
}
