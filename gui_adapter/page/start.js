// Starts the page, or tells a browser that is too old for it so. Any browser must be able to read this file.

const words = import("./language.js").then((module) => module.loadLanguage().then(() => module));

/** @param {string} id */
function giveUp(id) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("last-word"));
  const show = () => {
    panel.hidden = false;
    document.body.textContent = "";
    document.body.appendChild(panel);
  };
  words.then((module) => {
    panel.textContent = module.say(id);
    show();
  }, show);
}

if ("showPopover" in HTMLElement.prototype && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))")) {
  words
    .then(() => import("./main.js"))
    .catch((error) => {
      giveUp("page-cannot-start");
      throw error;
    });
} else {
  giveUp("page-too-old");
}
