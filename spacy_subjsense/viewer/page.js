"use strict";
const byId = (id) => document.getElementById(id);
const sentences = document.querySelectorAll(".sentence");
const opinions = document.querySelectorAll("tbody tr");
const tip = byId("tip");
let described = null;

function applyThreshold() {
  const threshold = Number(byId("threshold").value);
  const counts = { writer: 0, reported: 0, objective: 0 };
  for (const sentence of sentences) {
    const voice = Number(sentence.dataset.score) >= threshold ? sentence.dataset.voice : "objective";
    if (!sentence.classList.contains(voice)) sentence.className = `sentence ${voice}`;
    counts[voice] += 1;
  }
  for (const voice in counts) byId(`count-${voice}`).textContent = counts[voice];
  for (const row of opinions) row.hidden = byId(row.dataset.sentence).classList.contains("objective");
  byId("no-opinions").hidden = [...opinions].some((row) => !row.hidden);
  byId("threshold-value").textContent = threshold.toFixed(2);
}

function element(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

function showTip(target) {
  described?.removeAttribute("aria-describedby");
  described = target?.closest("mark, .sentence");
  tip.hidden = !described;
  if (!described) return;
  const { score, writer } = described.closest(".sentence").dataset;
  const details = JSON.parse(described.dataset.details ?? "[]");
  details.push(["Sentence", `subjective ${Number(score).toFixed(2)}, writer’s ${Number(writer).toFixed(2)}`]);
  tip.replaceChildren(...details.flatMap(([name, value]) => [element("dt", name), element("dd", value)]));
  described.setAttribute("aria-describedby", "tip");
  const words = described.getBoundingClientRect();
  const below = words.bottom + 8;
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  tip.style.left = `${Math.max(4, Math.min(words.left, room))}px`;
  tip.style.top = `${below + tip.offsetHeight < innerHeight ? below : Math.max(4, words.top - tip.offsetHeight - 8)}px`;
}

function findSentence(event) {
  const row = event.target.closest("tr");
  if (!row) return;
  document.querySelector(".found")?.classList.remove("found");
  const sentence = byId(row.dataset.sentence);
  sentence.classList.add("found");
  sentence.scrollIntoView({ block: "center" });
}

byId("threshold").addEventListener("input", applyThreshold);
document.querySelector("tbody").addEventListener("click", findSentence);
document.addEventListener("mouseover", (event) => showTip(event.target));
document.addEventListener("focusin", (event) => showTip(event.target));
document.addEventListener("focusout", () => showTip(null));
document.addEventListener("scroll", () => showTip(described));
document.addEventListener("keydown", (event) => event.key === "Escape" && showTip(null));
