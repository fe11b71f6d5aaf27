// Odds given the reader's picks, counted from the simulated elections in which every pick came true.
"use strict";

(async () => {
  const page = document.querySelector("#what-if");
  const status = page.querySelector("#remaining");
  const reset = page.querySelector("#reset");
  const races = [...page.querySelectorAll("[data-race]")];
  const draws = Number(page.dataset.draws);
  const width = Math.ceil(draws / 8);
  const ones = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll("0", "").length);
  const whole = (number) => number.toLocaleString("en");

  let bits;
  try {
    const response = await fetch("winners.bin");
    bits = new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
  } catch {
    status.textContent = "The simulations could not be loaded. Open this page from a web server, such as hustings serve.";
    return;
  }
  const rowOf = (element) => bits.subarray(element.dataset.row * width, (Number(element.dataset.row) + 1) * width);
  const count = (row, kept) => row.reduce((sum, byte, at) => sum + ones[byte & kept[at]], 0);

  // Rounded by largest remainder, so that they sum to 100; nothing is certain but what was picked.
  function percentages(chances) {
    const percents = chances.map((chance) => Math.floor(100 * chance));
    const spare = Math.round(100 * chances.reduce((a, b) => a + b)) - percents.reduce((a, b) => a + b);
    const order = [...chances.keys()].sort((a, b) => 100 * chances[b] - percents[b] - (100 * chances[a] - percents[a]));
    for (const at of order.slice(0, spare)) percents[at] += 1;
    return percents.map((percent) => (percent < 1 ? "<1%" : percent > 99 ? ">99%" : `${percent}%`));
  }

  function update() {
    const asked = new URLSearchParams(location.search);
    const picked = [];
    for (const race of races) {
      for (const button of race.querySelectorAll("button")) {
        const on = asked.get(race.dataset.race) === button.value;
        button.disabled = false;
        button.setAttribute("aria-pressed", on);
        if (on) picked.push(button.parentElement);
      }
    }
    const kept = picked.map(rowOf).reduce((all, row) => all.map((byte, at) => byte & row[at]), new Uint8Array(width).fill(255));
    const left = picked.length ? count(kept, kept) : draws;
    const enough = left >= Number(page.dataset.fewest);
    const chance = new Map([...page.querySelectorAll("[data-row]")].map((side) => [side, count(rowOf(side), kept) / left]));

    for (const group of page.querySelectorAll("[data-odds]")) {
      const sides = [...group.querySelectorAll("[data-row]")];
      const decided = sides.some((side) => picked.includes(side));
      const texts = enough ? percentages(sides.map((side) => chance.get(side))) : sides.map(() => "–");
      sides.forEach((side, at) => {
        const text = decided ? (picked.includes(side) ? "wins" : "") : texts[at];
        side.querySelector("a").hidden = picked.length > 0;
        side.querySelector("output").value = picked.length ? text : "";
        group.querySelectorAll(".split i")[at]?.style.setProperty("flex", enough ? 1000 * chance.get(side) : 0);
      });
    }
    for (const office of page.querySelectorAll("[data-unit]")) {
      const average = (party) =>
        [...office.querySelectorAll(`[data-caucus="${party.toUpperCase()}"]`)].reduce(
          (sum, side) => sum + chance.get(side) * side.closest("tr").dataset.weight,
          Number(office.dataset[party]),
        );
      const totals = ["dem", "rep"].map((party) => `${office.dataset[`${party}Name`]} ${Math.round(average(party))}`);
      const said = `Average ${office.dataset.unit} given your picks: ${totals.join(", ")}.`;
      office.querySelector(".seats").value = picked.length && enough ? said : "";
    }
    const error = Math.ceil(100 / Math.sqrt(left)); // two standard errors of an even chance, in points
    reset.hidden = !picked.length;
    status.textContent = !picked.length
      ? "Nothing picked yet."
      : enough
        ? `${whole(left)} of ${whole(draws)} simulations match, so odds are good to about ±${error}.`
        : `Too few simulations match (${whole(left)} of ${whole(draws)}) to give odds. Undo a pick.`;
  }

  page.addEventListener("click", (event) => {
    const button = event.target.closest("[data-race] button, #reset");
    if (!button) return;
    const address = new URL(location.href);
    const race = button.closest("[data-race]")?.dataset.race;
    if (!race) address.search = "";
    else if (address.searchParams.get(race) === button.value) address.searchParams.delete(race);
    else address.searchParams.set(race, button.value);
    history.replaceState(null, "", address);
    update();
  });
  update();
})();
