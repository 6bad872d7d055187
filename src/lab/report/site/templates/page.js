"use strict";
// Names reach the page as text nodes only: nothing here parses markup.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const sections = all("main > section");
const fighters = all(".fighter");
// Each fighter's moves by id, which sorting leaves as it is.
const movesOf = new Map(fighters.map((fighter) => [fighter, all(".moves > tbody", fighter)]));
const COLUMN = { onBlock: 5, class: 9, level: 10 };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const nameOf = (part) => part.querySelector("h2, th button").textContent;
const cellOf = (move, column) => move.rows[0].cells[column];
const linkTo = (move, note) =>
  element("a", { className: "chip", href: `#${move.id}` }, nameOf(move), ...(note ? [" ", element("small", {}, note)] : []));

// A move in full

function followers(title, packed, moves) {
  if (!packed) return [];
  const chips = packed.split(" ").map((entry) => {
    const [id, frames] = entry.split(":").map(Number);
    return linkTo(moves[id], frames ? `${frames}f` : "no combo");
  });
  return [element("h4", {}, title), element("p", { className: "chips" }, ...chips)];
}

function largeMeter(move) {
  const meter = move.querySelector(".meter").cloneNode(true);
  let first = 1;
  for (const stretch of meter.children) {
    const last = first + Number(stretch.style.getPropertyValue("--n")) - 1;
    const frames = first === last ? `${first}` : `${first}–${last}`;
    stretch.append(element("span", {}, element("b", {}, frames), ` ${stretch.className}`));
    first = last + 1;
  }
  return meter;
}

const SHAPES = {
  attacker: "attacker",
  defender: "defender",
  hitbox: "hitbox",
  flight: "flight",
  window: "window",
  before: "before the advance",
  furthest: "furthest defender",
};

function boxKey(move) {
  const drawn = Object.entries(SHAPES).filter(([kind]) => move.querySelector(`rect.${kind}`));
  const entries = drawn.map(([kind, meaning]) => element("span", {}, element("i", { className: kind }), meaning));
  return element("p", { className: "key" }, ...entries);
}

function setOpen(move, isOpen) {
  const detail = move.rows[1];
  if (isOpen && !detail.querySelector(".meter")) {
    const moves = movesOf.get(move.closest(".fighter"));
    const boxes = detail.querySelector(".boxes");
    const figure = element("figure", {});
    boxes.before(largeMeter(move), figure);
    figure.append(boxes);
    figure.append(boxKey(move));
    detail.querySelector(".about").append(
      ...followers("Links into", move.dataset.links, moves),
      ...followers("Cancels into", move.dataset.cancels, moves),
      element("p", {}, element("a", { href: `#${move.id}` }, "Link to this move")),
    );
  }
  detail.hidden = !isOpen;
  move.querySelector("button").ariaExpanded = isOpen;
}

// Tables

function sortKey(move, heading) {
  const cell = cellOf(move, heading.cellIndex);
  if (!cell.textContent) return null;
  if (!("number" in heading.dataset)) return cell.textContent;
  // A knockdown ranks above every plain advantage.
  return Number(cell.dataset.order ?? cell.textContent) + (cell.className === "down" ? 1e6 : 0);
}

// Ascending, then descending, then as written. Empty cells stay last.
function sort(fighter, heading) {
  const order = { none: "ascending", ascending: "descending", descending: null }[heading.ariaSort ?? "none"];
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = order;
  const sign = { ascending: 1, descending: -1 }[heading.ariaSort];
  const compare = (a, b) => (typeof a === "number" ? a - b : a.localeCompare(b, undefined, { numeric: true }));
  const rows = movesOf.get(fighter).map((move) => ({ move, key: sortKey(move, heading) }));
  if (sign) rows.sort((a, b) => (a.key === null || b.key === null ? (a.key === null) - (b.key === null) : sign * compare(a.key, b.key)));
  heading.closest("table").append(...rows.map((row) => row.move));
}

function filter(fighter) {
  const [search, wantedClass, wantedTone] = all(".filters :is(input, select)", fighter).map((control) => control.value);
  const words = search.toLowerCase().split(/\s+/);
  const moves = movesOf.get(fighter);
  for (const move of moves) {
    const [title, itsClass, level] = [0, COLUMN.class, COLUMN.level].map((column) => cellOf(move, column).textContent);
    const text = [move.id.slice(fighter.id.length), title, itsClass, level].join(" ").toLowerCase();
    move.hidden =
      !words.every((word) => text.includes(word)) ||
      ![itsClass, ""].includes(wantedClass) ||
      ![cellOf(move, COLUMN.onBlock).className, ""].includes(wantedTone);
  }
  const shown = moves.filter((move) => !move.hidden).length;
  const total = `${moves.length} move${moves.length === 1 ? "" : "s"}`;
  fighter.querySelector("output").value = shown === moves.length ? total : `${shown} of ${total}`;
}

for (const fighter of fighters) {
  fighter.querySelector(".filters").addEventListener("input", () => filter(fighter));
  fighter.querySelector(".moves").addEventListener("click", ({ target }) => {
    const move = target.closest("tbody");
    if (target.matches("thead button")) sort(fighter, target.parentElement);
    else if (move?.rows[0].contains(target)) setOpen(move, move.rows[1].hidden);
  });
}

// The matrix

let punishLists;

function showMatchup(attacker, defender) {
  punishLists ??= JSON.parse(byId("cast:punishes").textContent);
  const { body, nodes, ends } = punishLists.defenders[fighters.indexOf(defender)];
  const rows = [];
  for (const [id, opening] of punishLists.blocked[fighters.indexOf(attacker)]) {
    const [chips, frames] = [[], punishLists.frames[opening][body]];
    for (let node = ends[opening]; node; node = nodes[node][0]) {
      const [, punisher, offset] = nodes[node];
      chips.unshift(linkTo(movesOf.get(defender)[punisher], `${frames + offset}f`));
    }
    if (!chips.length) continue;
    const move = movesOf.get(attacker)[id];
    const name = element("th", { scope: "row" }, element("a", { href: `#${move.id}` }, nameOf(move)));
    const list = element("td", {}, element("div", { className: "chips" }, ...chips));
    rows.push(element("tr", {}, name, element("td", { className: "minus" }, `-${frames}`), list));
  }
  const headings = ["Blocked", "On block", "Punished by, fastest first, with each window in frames"];
  const head = element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text))));
  const table = element("table", { className: "punishes" }, head, element("tbody", {}, ...rows));
  const list = byId("cast:list");
  list.replaceChildren(
    element("h3", {}, `${nameOf(defender)} blocks ${nameOf(attacker)}`),
    rows.length ? element("div", { className: "scroll" }, table) : element("p", {}, "Nothing can be punished."),
  );
  return list;
}

// The chart

byId("cast:range")?.addEventListener("input", ({ target }) => {
  for (const group of all("[data-fighter]")) {
    const isPicked = group.dataset.fighter === target.value;
    group.classList.toggle("faded", target.value !== "" && !isPicked);
    for (const mark of group.children) mark.tabIndex = isPicked ? 0 : -1;
    if (isPicked) group.parentElement.append(group);
  }
});

// Addresses: #fighter, #fighter/move, #attacker:vs:defender, and the other sections by their ids

function address() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

function route() {
  const id = address();
  const matchup = id.split(":vs:").map(byId);
  const isMatchup = matchup.length === 2 && matchup.every((side) => movesOf.has(side));
  const target = isMatchup ? showMatchup(...matchup) : byId(id);
  const section = target?.closest("main > section") ?? sections[0];
  for (const other of sections) other.classList.toggle("shown", other === section);
  for (const link of all("[aria-current]")) link.ariaCurrent = null;
  for (const shown of [section?.id, id]) {
    const link = document.querySelector(`:is(nav, .matrix) a[href="#${CSS.escape(shown)}"]`);
    if (link) link.ariaCurrent = "true";
  }
  document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });

  if (target?.matches(".moves > tbody")) {
    if (target.hidden) {
      for (const control of all(".filters :is(input, select)", section)) control.value = "";
      filter(section);
    }
    setOpen(target, true);
    target.querySelector("button").focus({ preventScroll: true });
    target.scrollIntoView({ block: "nearest" });
  } else if (isMatchup) {
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "nearest" });
  } else {
    scrollTo(0, 0);
  }
}

function setDark(isDark) {
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  byId("theme").ariaPressed = isDark;
}

byId("theme").ariaPressed = matchMedia("(prefers-color-scheme: dark)").matches;
byId("theme").addEventListener("click", ({ target }) => setDark(target.ariaPressed !== "true"));
byId("skip").addEventListener("click", () => document.querySelector("main").focus());
addEventListener("hashchange", route);
// A link to the address that is already shown raises no `hashchange`.
addEventListener("click", ({ target }) => target.closest("a")?.getAttribute("href") === `#${address()}` && route());
route();
