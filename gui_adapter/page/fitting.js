// A phone's panel has a fixed height. When its content is too tall, the lines that matter least give way.

/** The first to go comes first. */
const SPARE = [
  ".preview > .note:only-child",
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
  for (const line of SPARE.flatMap((selector) => [...content.querySelectorAll(selector)].reverse())) {
    if (content.scrollHeight <= content.clientHeight + 1) return;
    line.classList.add("spared");
  }
}

/** @param {HTMLElement} panel */
export function keepFitting(panel) {
  new MutationObserver(() => fit(panel)).observe(panel, { childList: true, subtree: true });
  addEventListener("resize", () => fit(panel));
}
