// A phone's panel has a fixed height. When its content is too tall, the lines that matter least give way.

const KEY = ".preview > .note + .note";
/** The first to go comes first. */
const SPARE = [
  ".preview > .note:first-child",
  KEY,
  ".aside",
  ".recap:not(.grave)",
  ".latest > .news:not(.loss)",
  ".latest > .news:not(:first-child)",
  ".briefing:has(.grave, .last-chance, .threats > *) ~ .objective",
];

/** @param {HTMLElement} panel */
function fit(panel) {
  const content = panel.querySelector(".content");
  if (!content) return;
  for (const line of content.querySelectorAll(".spared")) line.classList.remove("spared");
  const fits = () => content.scrollHeight <= content.clientHeight + 1;
  for (const line of SPARE.flatMap((selector) => [...content.querySelectorAll(selector)].reverse())) {
    if (fits()) break;
    line.classList.add("spared");
  }
  // A long line that went after it may have left room for the key to the board's signs.
  const key = content.querySelector(`${KEY}.spared`);
  key?.classList.remove("spared");
  key?.classList.toggle("spared", !fits());
}

/** @param {HTMLElement} panel */
export function keepFitting(panel) {
  new MutationObserver(() => fit(panel)).observe(panel, { childList: true, subtree: true });
  addEventListener("resize", () => fit(panel));
}
