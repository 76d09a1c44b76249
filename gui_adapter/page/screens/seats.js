// Who sits where: the links and codes of a shared game, the AI's skill, and resigning.

import { call } from "../api.js";
import { closeDialog, confirmed, openDialog, problemLine } from "../dialogs.js";
import { button, fill, html, note, row, svg } from "../dom.js";
import { shifted } from "../taps.js";
import { count, playerName, SEAT_NAMES, seatLabel } from "../words.js";
import { skillList } from "./skills.js";
import { mendTiles } from "./tiles.js";

/** @import { Sitting } from "../play/sitting.js" */
/** @import { Invitation, Settings, View } from "../types.js" */

/** @param {Sitting | null} sitting @param {Settings | null} settings A guest has none. */
export async function openSeats(sitting, settings) {
  if (!sitting?.newest) return;
  const seats = new Seats(sitting, settings);
  await seats.load(sitting.newest);
  openDialog("Seats", [seats.element], [seats.problem, button("Done", closeDialog, { class: "primary" })]);
  const watch = (/** @type {View} */ view) =>
    seats.element.isConnected ? seats.showPresence(view) : sitting.watchers.delete(watch);
  sitting.watchers.add(watch);
}

/** @param {Invitation} invitation @param {string} name */
function code({ code: rows }, name) {
  const d = rows.flatMap((line, y) =>
    [...line.matchAll(/1+/g)].map((run) => `M${run.index},${y}h${run[0].length}v1H${run.index}Z`),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg(
    "svg",
    { class: "code", viewBox, role: "img", "aria-label": `QR code for ${name}` },
    svg("path", { d: d.join("") }),
  );
}

/** @param {string[]} addresses */
const otherAddresses = (addresses) =>
  `If a code leads nowhere, start the board again with --host and one of this machine's other addresses: ${addresses.join(", ")}.`;

class Seats {
  element = html("div", { class: "seats" });
  /** @type {Invitation[]} */
  invitations = [];

  /** @param {Sitting} sitting @param {Settings | null} settings */
  constructor(sitting, settings) {
    this.sitting = sitting;
    this.settings = settings;
    const { problem, run } = problemLine();
    this.problem = problem;
    this.run = run;
  }

  /** @param {View} view */
  async load(view) {
    this.invitations = this.settings && view.shared ? await call("links", { key: view.key }) : [];
    const roles = [...view.state.seats, ...(this.invitations.length > 0 ? ["onlooker"] : [])];
    const advice =
      "Each person scans their own code, on the same Wi-Fi. Whoever has a link has that seat and its secrets.";
    const others = this.settings?.other_addresses ?? [];
    fill(
      this.element,
      this.invitations.length > 0 && note(advice),
      html("div", { class: "invitations" }, ...roles.map((role) => this.card(view, role))),
      this.invitations.length > 0 && others.length > 0 && note(otherAddresses(others)),
      this.settings && this.hostButtons(view, this.settings),
    );
    shifted(this.element);
    this.showPresence(view);
  }

  /** @param {"reseat" | "share" | "relink"} name @param {object} body */
  async change(name, body) {
    await this.load(await call(name, { key: this.sitting.live.key, ...body }));
  }

  /** @param {View} view */
  showPresence({ present }) {
    for (const line of this.element.querySelectorAll("[data-presence]")) {
      const devices = present[line.getAttribute("data-presence") ?? ""];
      fill(line, devices ? `✓ ${count(devices, "device")} connected` : "Not connected").classList.toggle(
        "joined",
        devices > 0,
      );
    }
  }

  /** @param {View} view @param {string} role */
  card(view, role) {
    const [player, name] = [view.players[role], SEAT_NAMES[role] ?? "onlookers"];
    const invitation = this.invitations.find((each) => each.role === role);
    const heading = player ? [seatLabel(role), html("small", {}, playerName(player))] : ["Onlookers"];
    const replace = async () => {
      const text = "The old link stops working, and whoever is using it is sent away.";
      if (await confirmed([`Replace the link for ${name}?`], text, "Yes, replace it", "No"))
        await this.change("relink", { role });
    };
    return html(
      "section",
      { "aria-label": name, "data-role": role },
      html("h3", {}, ...heading),
      invitation && code(invitation, name),
      invitation && html("a", { href: invitation.link, target: "_blank" }, invitation.link),
      invitation && html("p", { class: "note", "data-presence": role }),
      row(
        invitation && button("New link", () => this.run(replace)),
        ...(player && !view.state.result ? this.seatButtons(view, role, Boolean(invitation)) : []),
      ),
    );
  }

  /** @param {View} view @param {string} seat @param {boolean} hasLink */
  seatButtons(view, seat, hasLink) {
    const { settings } = this;
    const { skill, lent_by } = view.players[seat];
    const reseat = (/** @type {number | null} */ level) =>
      this.run(() => this.change("reseat", { seat, skill: level }));
    const list = skillList(seat, skill ?? 0, { change: () => reseat(Number(list.value)) });
    const resign = async () => {
      const text = view.state.seats.length > 2 ? "The AI plays the seat on, for good." : "That ends the game.";
      // The question is for one person, so another's secrets go first.
      if (view.seats.length > 1 && this.sitting.newest?.audience !== seat) await this.sitting.send("cover", {});
      if (!(await confirmed([seatLabel(seat), ": resign?"], text, "Yes, resign", "No, play on"))) return;
      closeDialog();
      await this.sitting.send("resign", { seat });
    };
    return [
      settings && skill !== null && list,
      settings && hasLink && skill === null && button("Give to the AI", () => reseat(settings.newcomer_skill)),
      settings && lent_by !== null && button("Give back", () => reseat(null)),
      view.seats.includes(seat) && button("Resign", resign),
    ];
  }

  /** @param {View} view @param {Settings} settings */
  hostButtons(view, settings) {
    const unshare = async () => {
      const text = "Every link stops working, and the people take turns at this screen.";
      if (await confirmed(["Stop sharing?"], text, "Yes, stop", "No")) await this.change("share", { shared: false });
    };
    const share = () => this.change("share", { shared: true });
    const mend = () => {
      closeDialog();
      mendTiles(this.sitting.newest ?? view, settings);
    };
    return row(
      view.shared && button("Play on this screen instead", () => this.run(unshare)),
      !view.shared && settings.shares && button("Play on phones", () => this.run(share)),
      view.real && (!view.state.result || view.undo) && button("Mend the board", mend),
    );
  }
}
