// Shows the view that the address names, and keeps the reader's place in each entry of the history.

let view, pendingRecord;
const [main, nav, sections] = [one("main"), one("nav"), all("main > section")];
const inView = (selector) => (view.section ? all(selector, view.section) : []);
const stops = () => inView("a, button, input, select, [tabindex]").filter((stop) => stop.offsetParent);

function show() {
  const { section, notices } = view;
  stop();
  one(".notices").replaceChildren(...notices);
  for (const other of sections) other.classList.toggle("shown", other === section);
  for (const entry of all("a", nav)) {
    const isCurrent = entry.getAttribute("href") === `#${view.attacker ? "cast:matchups" : section?.id}`;
    setAttributes(entry, { "aria-current": isCurrent ? "page" : undefined });
  }
  for (const control of inView(".filters [name]")) {
    const value = view[control.name]?.id ?? view[control.name] ?? "";
    if (control.value !== value) control.value = value;
  }
  if (movesOf.has(section)) [showMoves, showCombos, showOpponents].forEach((part) => part(view));
  else if (view.attacker) showMatchup(view);
  else if (section && section === chart) showChart(view);
  document.title = titleOf(view);
}

// An address that names something unknown is left as it was written.
function record(focused = document.activeElement) {
  clearTimeout(pendingRecord);
  const { scrollLeft = 0, scrollTop = 0 } = inView(".matrix")[0] ?? {};
  const place = { width: innerWidth, y: scrollY, scrollLeft, scrollTop, focus: stops().indexOf(focused) };
  history.replaceState(place, "", view.notices.length ? location.hash : addressOf(view));
}

// Browsers limit how often the history may be written.
function recordSoon() {
  clearTimeout(pendingRecord);
  pendingRecord = setTimeout(() => record(), 100);
}

// Changes the view in place, with no new entry in the history.
function change(changes, write = record) {
  view = { ...view, notices: [], to: undefined, ...changes };
  show();
  write();
}

function setMenu(open) {
  for (const button of all("button", nav)) button.setAttribute("aria-expanded", button === open);
}

// Goes to the place that this entry of the history has, or else to what its address names.
function takePlace() {
  const place = history.state;
  const named = inView(`h3[data-key=${view.to}]`)[0] ?? view.combo ?? view.move ?? (view.at && one(".chart"));
  const target = view.notices.length ? undefined : named;
  const focus = stops()[place?.focus] ?? (target && (one("button", target) ?? target));
  (focus ?? (document.activeElement === document.body ? undefined : main))?.focus({ preventScroll: true });
  if (place?.width === innerWidth) {
    inView(".matrix")[0]?.scrollTo(place.scrollLeft, place.scrollTop);
    scrollTo(0, place.y);
  } else if (target) {
    target.scrollIntoView();
  } else {
    scrollTo(0, 0);
  }
}

function arrive() {
  view = viewAt(location.hash);
  show();
  setMenu();
  one("[aria-current]", nav)?.scrollIntoView({ block: "nearest" });
  takePlace();
  record();
}

// Within a fighter's page, a link keeps the table's order and filters.
function follow(link) {
  const next = viewAt(link.hash);
  const kept = next.section === view.section && main.contains(link) ? ["sort", ...FILTERS] : [];
  for (const name of kept) next[name] = view[name];
  const address = addressOf(next);
  record(link);
  history[address === addressOf(view) ? "replaceState" : "pushState"](null, "", address);
  arrive();
}

addEventListener("click", (event) => {
  const [link, menu] = [event.target.closest("a"), event.target.closest("nav button")];
  if (menu) setMenu(menu.getAttribute("aria-expanded") === "true" ? undefined : menu);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  follow(link);
});
for (const control of all(".filters [name]")) {
  const value = () => (control.name === "fighter" ? fighters[control.selectedIndex - 1] : control.value);
  control.oninput = () => change({ [control.name]: value(), move: undefined, at: undefined });
}
one(".skip").onclick = () => main.focus();
// A browser scrolls to the focus only if it is off the screen, and not if it is under a pinned heading.
addEventListener("keyup", ({ key, target }) => key === "Tab" && target.scrollIntoView({ block: "nearest", inline: "nearest" }));
addEventListener("scroll", recordSoon, { capture: true });

history.scrollRestoration = "manual";
addEventListener("popstate", arrive);
// By the time of these, the browser may have restored the filters, or scrolled and moved the focus to an id.
addEventListener("pageshow", arrive);
addEventListener("hashchange", takePlace);
arrive();
