// Combos, drawn from the boxes that the match recorded

const FRAMES_A_SECOND = 30;
const combosOf = (fighter) => all(".combos > li", fighter);
// The combo that is playing, and the request for its next frame.
let playing, nextFrame;

function drawFrame(combo, frame) {
  const [slider, stage] = [one("input", combo), one("g", combo)];
  if (!slider) return;
  const { boxes, starts, hits } = JSON.parse(one("script", combo).textContent);
  if (!one(".key", combo)) one("figcaption", combo).append(boxKey(boxes.map(([kind]) => kind)));
  slider.value = frame;
  frame = slider.valueAsNumber;
  stage.replaceChildren();
  for (const [kind, stays] of boxes) {
    for (const [, , [x, y, width, height]] of stays.filter(([first, last]) => first <= frame && frame <= last)) {
      stage.append(setAttributes(document.createElementNS(stage.namespaceURI, "rect"), { class: kind, x, y, width, height }));
    }
  }
  const [steps, started] = [all(".route li", combo), starts.filter((start) => start <= frame).length - 1];
  const lap = steps.indexOf(one(".lap", combo));
  const current = lap < 0 || started < lap ? started : lap + ((started - lap) % (steps.length - lap));
  steps.forEach((step, index) => step.classList.toggle("current", index === current));
  const landed = hits.filter(([at]) => at <= frame);
  const caption = `Frame ${frame} of ${slider.max}: ${counted(landed.length, "hit")}, ${landed.pop()?.[1] ?? 0} damage`;
  one("figcaption > span", combo).textContent = caption;
  slider.setAttribute("aria-valuetext", caption);
}

function stop() {
  cancelAnimationFrame(nextFrame);
  if (playing) one("button", playing).textContent = "Play";
  playing = undefined;
}

function play(combo) {
  const slider = one("input", combo);
  const [first, began] = [slider.value === slider.max ? 1 : slider.valueAsNumber, performance.now()];
  change({ combo, frame: first });
  playing = combo;
  one("button", combo).textContent = "Pause";
  (function advance() {
    drawFrame(combo, first + Math.floor(((performance.now() - began) * FRAMES_A_SECOND) / 1000));
    if (slider.value === slider.max) change({ combo, frame: slider.value });
    else nextFrame = requestAnimationFrame(advance);
  })();
}

function showCombos({ section, combo: picked, frame }) {
  for (const combo of combosOf(section)) drawFrame(combo, (combo === picked && Number(frame)) || 1);
}

for (const player of all(".player")) {
  const [combo, slider] = [player.parentElement, one("input", player)];
  one("button", player).onclick = () => (playing === combo ? change({ combo, frame: slider.value }) : play(combo));
  slider.oninput = () => change({ combo, frame: slider.value }, recordSoon);
}
