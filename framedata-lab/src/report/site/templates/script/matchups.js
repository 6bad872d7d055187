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

function bestRoute([damage, meter, steps], moves) {
  const step = ([id, frames], index) => [
    ...(index ? [" ", small(frames ? `link ${frames}f →` : "cancel →"), " "] : []),
    link(moves[id].id, nameOf(moves[id])),
  ];
  const worth = element("b", {}, `Best, for ${damage} damage${meter ? ` and ${meter} meter` : ""}: `);
  return element("p", { className: "best" }, worth, ...steps.flatMap(step));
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
  const { body, nodes, ends, outcomes, routes, verdicts, is_cut_short, caveats = [] } = answers;
  const [byFrames, unjudged] = [new Set(answers.by_frames), new Set(answers.unjudged)];
  const [replies, punishable, safe, unknown] = [movesOf.get(defender), [], [], []];
  for (const [id, opening] of blocked[fighters.indexOf(attacker)]) {
    const [move, advantage, outcome] = [movesOf.get(attacker)[id], advantages[opening][body], outcomes[opening]];
    const [punishes, inTime] = [[], []];
    for (let node = ends[opening]; node; node = nodes[node][0]) {
      const [, reply, offset] = nodes[node];
      (byFrames.has(node) ? inTime : punishes).unshift(chip(replies[reply], `${offset - advantage}f`));
    }
    if (ends[opening]) {
      const exact = punishes.length ? [chips(punishes), outcome === null ? "" : bestRoute(routes[outcome], replies)] : [];
      punishable.push(blockedMove(move, advantage, ...exact, ...(inTime.length ? [small("by frames alone"), chips(inTime)] : [])));
    } else if (advantage !== null) {
      (unjudged.has(opening) ? unknown : safe).push(blockedMove(move, advantage, verdicts[outcome]));
    }
  }
  const named = (fighter) => element("bdi", {}, nameOf(fighter));
  const list = (className, title, rows) => [
    element("h3", {}, `${title}: ${counted(rows.length, "move")}`),
    element("ul", { className }, ...rows),
  ];
  const note = "Each move is blocked at point blank. Its punishes are listed fastest first, with their windows in frames.";
  const doubt = is_cut_short ? " The search for routes hit its bound on work: these are real, but there may be better ones." : "";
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
