// Punish lists, unpacked

let punishLists;
const matchupOf = (attacker, defender) => `${attacker.id}:vs:${defender.id}`;

// The counts are the matrix's.
function showOpponents({ section }) {
  const [list, rows, own] = [one(".opponents tbody", section), [...one(".matrix tbody").rows], fighters.indexOf(section)];
  if (list.rows.length) return;
  const count = (attacker, defender) => {
    const cell = all("a", rows[attacker])[defender].cloneNode(true);
    cell.append(" ", one("small", rows[attacker]).cloneNode(true));
    return element("td", {}, cell);
  };
  fighters.forEach((other, index) => {
    list.append(element("tr", {}, element("th", { scope: "row" }, nameOf(other)), count(index, own), count(own, index)));
  });
}

// A step is a move's id with its window, or the words for a walk or a jump.
const isMove = Array.isArray;

function bestRoute([damage, meter, steps], moves, isProved) {
  const way = (step) => (isMove(step) ? (step[1] ? `link ${step[1]}f →` : "cancel →") : "→");
  const shown = (step, index) => [
    ...(index ? [" ", small(way(step)), " "] : []),
    isMove(step) ? link(moves[step[0]].id, nameOf(moves[step[0]])) : element("span", {}, step),
  ];
  const worth = `${isProved ? "Best" : "Best found"}, for ${damage} damage${meter ? ` and ${meter} meter` : ""}: `;
  return element("p", { className: "best" }, element("b", {}, worth), ...steps.flatMap(shown));
}

// The punishes that end with the node `end` and their best route, or else the verdict.
function answerOf(answers, replies, advantage, end, outcome) {
  const { nodes, routes, verdicts, is_cut_short, after, ways_in, by_frames = [] } = answers;
  if (!end) return [verdicts[outcome] ?? "punishable"];
  const [punishes, inTime] = [[], []];
  for (let node = end; node; node = nodes[node][0]) {
    const [, reply, offset] = nodes[node];
    const wayIn = ways_in[after[node]]?.map((step) => (isMove(step) ? nameOf(replies[step[0]]) : step));
    const note = `${offset - advantage}f${wayIn ? ` after ${wayIn.join(" and ")}` : ""}`;
    (by_frames.includes(node) ? inTime : punishes).unshift(chip(replies[reply], note));
  }
  const exact = punishes.length ? [chips(punishes), outcome === null ? "" : bestRoute(routes[outcome], replies, !is_cut_short)] : [];
  return [...exact, ...(inTime.length ? [small("by frames alone"), chips(inTime)] : [])];
}

function blockedMove(move, advantage, ...answer) {
  const [className, sign] = advantage > 0 ? ["plus", "+"] : [advantage < 0 ? "minus" : "", ""];
  const name = element("p", {}, link(move.id, nameOf(move)), " ", element("b", { className }, sign + advantage));
  return element("li", {}, name, element("div", {}, ...answer));
}

function showMatchup({ section, attacker, defender }) {
  punishLists ??= JSON.parse(one(".punish-lists").textContent);
  const { blocked, advantages, defenders } = punishLists;
  const answers = defenders[fighters.indexOf(defender)];
  const { body, ends, outcomes, corners, is_cut_short, caveats = [] } = answers;
  const unjudged = new Set(answers.unjudged);
  const [replies, punishable, safe, unknown] = [movesOf.get(defender), [], [], []];
  for (const [id, opening] of blocked[fighters.indexOf(attacker)]) {
    const [move, advantage, corner] = [movesOf.get(attacker)[id], advantages[opening][body], corners[opening]];
    if (advantage === null) continue;
    const answer = answerOf(answers, replies, advantage, ends[opening], outcomes[opening]);
    if (corner) answer.push(element("div", { className: "corner" }, element("b", {}, "In the corner: "), ...answerOf(answers, replies, ...corner)));
    (ends[opening] ? punishable : unjudged.has(opening) ? unknown : safe).push(blockedMove(move, advantage, ...answer));
  }
  const named = (fighter) => element("bdi", {}, nameOf(fighter));
  const list = (className, title, rows) => [
    element("h3", {}, `${title}: ${counted(rows.length, "move")}`),
    element("ul", { className }, ...rows),
  ];
  const note =
    "Each move is blocked at point blank, mid-stage; the corner is added where its verdict differs. Punishes are listed fastest" +
    " first, with their windows in frames. Those that need a walk or a dash are listed where there is no other.";
  const doubt = is_cut_short ? " The routes are real, but it is not proved of each that none deals more." : "";
  const reverse = attacker === defender ? "" : link(matchupOf(defender, attacker), "Swap sides");
  section.replaceChildren(
    element("h2", {}, named(defender), " blocks ", named(attacker)),
    element("p", { className: "intro" }, note + doubt),
    ...caveats.map((caveat) => element("p", { className: "intro" }, caveat)),
    element("p", { className: "jumps" }, reverse, ...[...new Set([defender, attacker])].map((side) => chip(side))),
    ...list("punishable", "Punishable", punishable),
    ...(unknown.length ? list("safe", "Not known to be safe", unknown) : []),
    ...list("safe", "Safe", safe),
  );
}
