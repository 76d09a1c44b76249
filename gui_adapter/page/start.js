// Starts the page, or tells a browser that is too old for it so. Any browser must be able to read this file.

/** @param {string} text */
function giveUp(text) {
  const line = document.createElement("p");
  line.className = "panel last-word";
  line.textContent = text;
  document.body.textContent = "";
  document.body.appendChild(line);
}

if ("showPopover" in HTMLElement.prototype && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))")) {
  import("./language.js")
    .then((words) => words.loadLanguage())
    .then(() => import("./main.js"))
    .catch((error) => {
      giveUp("The board could not start. Reload the page: the game is saved.");
      throw error;
    });
} else {
  giveUp(
    "This browser is too old for the board. It needs iOS 17, Safari 17, Chrome 120 or Firefox 125, or a later one. " +
      "Update it, or open this same address on another device.",
  );
}
