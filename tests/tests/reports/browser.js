// What the browser tests' scripts have to hand. They see only what a reader would.

const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility() && it.getClientRects().length);
const texts = (selector) => shown(selector).map((it) => it.textContent);
const shownMoves = () => texts(".moves tbody button").join(" ");
const button = (text) => shown("button").find((it) => it.textContent === text);
const arrival = () => new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
const go = (hash) => ((location.hash = hash), arrival());
const follow = (link) => (link.dispatchEvent(new MouseEvent("click", { bubbles: true })), arrival());

function enter(selector, value) {
  const [control] = shown(selector);
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

// The content of this element is dumped without escapes.
function report(script) {
  addEventListener("load", async () => {
    const textContent = JSON.stringify(await script());
    document.body.append(Object.assign(document.createElement("xmp"), { textContent }));
  });
}
