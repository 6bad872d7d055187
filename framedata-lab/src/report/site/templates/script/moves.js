// A fighter's table, and the move that is open in it

const FILTERS = ["find", "class", "block"];
const headingsOf = (fighter) => all(".moves > thead [data-key]", fighter);
// Every table has the same columns.
const COLUMNS = fighters.slice(0, 1).flatMap(headingsOf).map((heading) => heading.dataset.key);
const cellOf = (move, key) => move.rows[0].cells[COLUMNS.indexOf(key)];
const namesOfMove = (move) => [move.id.split("/")[1], nameOf(move), one("kbd", move)?.textContent ?? ""];

// Each entry is a move's id and a note: a window, a signed advantage, `x` or nothing.
function followers(title, packed, moves) {
  if (!packed) return [];
  const follower = ([id, note]) => {
    const words = note === "x" ? "no combo" : note && note + (/^[+-]/.test(note) ? " on hit" : "f");
    const states = all("small", cellOf(moves[id], "move")).map((state) => state.textContent);
    return chip(moves[id], [words, ...states].join(" ").trim());
  };
  return [element("h5", {}, title), chips(packed.split(" ").map((entry) => follower(entry.split(":"))))];
}

// The frames are listed under the meter, where any number of them have room.
function meterKey(meter) {
  const spans = new Map();
  let first = 1;
  for (const { className, style } of meter.children) {
    const last = first + Number(style.getPropertyValue("--n")) - 1;
    spans.set(className, [...(spans.get(className) ?? []), first === last ? first : `${first}–${last}`]);
    first = last + 1;
  }
  spans.delete("gap");
  const entry = ([className, frames]) =>
    element("span", {}, element("i", { className }), element("b", {}, frames.join(", ")), className);
  return element("p", { className: "key" }, ...[...spans].map(entry));
}

// These would take megabytes if they were written out for every move.
function complete(move) {
  const [{ links, byFrames, cancels, apart }, moves] = [move.dataset, movesOf.get(move.closest(".fighter"))];
  const meter = one(".meter", move).cloneNode(true);
  one(".tracks", move).prepend(meter, meterKey(meter));
  one("figure", move).append(boxKey(all("figure [class]", move).map((shape) => shape.getAttribute("class"))));
  const about = one(".about", move);
  about.append(...followers("Links into", links, moves), ...followers("Links into, by frames alone", byFrames, moves));
  about.append(...followers("Cancels into", cancels, moves));
  if (apart && (links || cancels)) {
    about.append(element("p", { className: "key" }, `Windows are from point blank, where this hit leaves the two ${apart} apart.`));
  }
}

// `sort` is a column's key, with a minus in front for descending. Empty and unknown cells stay last.
function sorted(moves, sort) {
  const [key, sign] = [sort.replace("-", ""), sort.startsWith("-") ? -1 : 1];
  const valueOf = (move) => cellOf(move, key).dataset.order ?? cellOf(move, key).textContent.replace(/^\?$/, "");
  const compare = (a, b) => !a - !b || sign * (isNaN(a - b) ? a.localeCompare(b, undefined, { numeric: true }) : a - b);
  return [...moves].sort((a, b) => compare(valueOf(a), valueOf(b)));
}

function passes(move, { find = "", class: wanted, block }) {
  const [itsClass, level] = ["class", "level"].map((key) => cellOf(move, key).textContent);
  const text = [...namesOfMove(move), itsClass, level].join(" ").toLowerCase();
  const hasWords = find.toLowerCase().split(/\s+/).every((word) => text.includes(word));
  return hasWords && (!wanted || wanted === itsClass) && (!block || block === cellOf(move, "block").className);
}

function showMoves(view) {
  const { section, move: open, sort } = view;
  const [table, moves] = [one(".moves", section), movesOf.get(section)];
  const rows = sort ? sorted(moves, sort) : moves;
  // Moving a row takes the focus from it.
  if (rows.some((row, index) => row !== table.tBodies[index])) table.append(...rows);
  for (const heading of headingsOf(section)) {
    const { key } = heading.dataset;
    setAttributes(heading, { "aria-sort": { [key]: "ascending", [`-${key}`]: "descending" }[sort] });
  }
  if (open && !one(".tracks .meter", open)) complete(open);
  for (const move of moves) {
    move.hidden = !passes(move, view);
    move.rows[1].hidden = move !== open;
    move.classList.toggle("open", move === open);
    one("button", move).setAttribute("aria-expanded", move === open);
  }
  const shown = moves.filter((move) => !move.hidden).length;
  one("output", section).value = (shown < moves.length ? `${shown} of ` : "") + counted(moves.length, "move");
}

// Closing the move above must not pull this one from under the finger.
function toggle(move) {
  const before = move.getBoundingClientRect().top;
  change({ move: view.move === move ? undefined : move });
  scrollBy(0, move.getBoundingClientRect().top - before);
  move.scrollIntoView({ block: "nearest" });
}

for (const fighter of fighters) {
  one(".moves", fighter).onclick = ({ target }) => {
    const [key, move] = [target.closest("[data-key]")?.dataset.key, target.closest("tbody[id]")];
    if (key) change({ sort: { [key]: `-${key}`, [`-${key}`]: "" }[view.sort] ?? key });
    else if (move?.rows[0].contains(target)) toggle(move);
  };
}
