// Starts the page, or tells a browser that is too old for it so. Any browser must be able to read this file.

const words = import("./language.js").then((module) => module.loadLanguage().then(() => module));

/** @param {string} id */
function giveUp(id) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("last-word"));
  const show = () => {
    // They stay in the page, since the site's own script may still look for them.
    for (const part of document.body.children) /** @type {HTMLElement} */ (part).style.display = "none";
    panel.style.display = "";
    panel.hidden = false;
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
