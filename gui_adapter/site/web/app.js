// What the site adds to the page: use without a network, and this device's options.

import { attempt } from "../../page/api.js";
import { byId } from "../../page/dom.js";
import { say } from "../../page/language.js";
import { notify } from "../../page/notices.js";
import { backEnd, siteAddress } from "./transport.js";
import { trusted } from "./trusted.js";

/** A host without https gets no service worker, and neither does some private window: then the site needs its network. */
async function keepForLater() {
  const { serviceWorker } = navigator;
  const release = document.documentElement.dataset.release;
  const compare = () => serviceWorker.controller?.postMessage(release);
  serviceWorker.onmessage = ({ data }) => data === release || notify(say("page-site-update-ready"));
  serviceWorker.oncontrollerchange = compare;
  compare();
  await serviceWorker.register(trusted(new URL("service-worker.js", siteAddress)));
}

byId("open-device").addEventListener("click", () => attempt(async () => (await import("./device.js")).openDevice()));
// Firefox asks its user, who by now knows what for.
backEnd.addEventListener("stored", () => navigator.storage?.persist?.().catch(() => {}), { once: true });

// Only once both workers run, since a phone has neither time nor memory for all three at once.
backEnd.addEventListener("started", () => keepForLater().catch(() => {}), { once: true });
