// The options of this device: how long the AI thinks, and the components of new games.

import { Refusal } from "../../page/api.js";
import { openDialog, problemLine } from "../../page/dialogs.js";
import { command, html, note, row, select } from "../../page/dom.js";
import { capital, say } from "../../page/language.js";
import { components, movetime } from "./options.js";
import { backEnd, siteAddress } from "./transport.js";

const SECONDS = [0.5, 1, 3, 10, 30];
const LONGEST_FILE_BYTES = 64 << 10;

export async function openDevice() {
  const { problem, run } = problemLine();
  const isOffline = Boolean(navigator.serviceWorker?.controller);
  const isLasting = await navigator.storage?.persisted?.().catch(() => false);
  const licences = html(
    "a",
    { class: "licences", href: `${siteAddress}licences.txt`, target: "_blank" },
    say("page-site-licences"),
  );
  const content = [
    row(thinkingTime()),
    ...ownComponents(run),
    html("h3", {}, say("page-site-keeping")),
    note(say(isOffline ? "page-site-offline" : "page-site-online-only")),
    note(say(isLasting ? "page-site-lasting" : "page-site-not-lasting")),
    note(licences),
  ];
  openDialog(say("page-site-device"), content, [problem]);
}

function thinkingTime() {
  const change = () => {
    movetime.value = Number(list.value);
  };
  /** @type {[number, string][]} */
  const choices = SECONDS.map((seconds) => [1000 * seconds, say("page-site-seconds", { seconds })]);
  const list = select(choices, movetime.value, { name: "movetime", change });
  return html("label", { class: "field" }, say("page-site-thinking-time"), list);
}

/** The page has read the old ones, so it starts again. @param {(task: () => Promise<unknown>) => void} run */
function ownComponents(run) {
  const use = (/** @type {typeof components.value} */ chosen) => {
    const before = components.value;
    components.value = chosen;
    if (!components.isStored) {
      components.value = before;
      throw new Refusal(say("page-site-components-not-kept"));
    }
    location.reload();
  };
  const open = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    const text = await textOf(file);
    const { error } = await backEnd.call("settings", {}, { components: text });
    if (error) throw new Refusal(capital(error));
    use({ name: file.name, text });
  };
  const picker = html("input", { type: "file", hidden: true, change: () => run(open) });
  const own = components.value;
  return [
    html("h3", {}, say("page-site-components")),
    note(own ? say("page-site-own-components", { file: own.name }) : say("page-site-built-in-components")),
    row(
      command("page-site-open-components", () => picker.click()),
      own && command("page-site-drop-components", () => run(async () => use(null))),
      picker,
    ),
  ];
}

/** @param {File} file */
async function textOf(file) {
  if (file.size > LONGEST_FILE_BYTES)
    throw new Refusal(say("page-site-components-too-long", { file: file.name, size: LONGEST_FILE_BYTES >> 10 }));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Refusal(say("page-site-not-text", { file: file.name }));
  }
}
