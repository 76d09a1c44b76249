// Who sits where: the links and codes of a shared game, the AI's skill, and resigning.

import { call } from "../api.js";
import { closeDialog, confirmed, openDialog, problemLine } from "../dialogs.js";
import { command, fill, html, note, row, svg } from "../dom.js";
import { say } from "../language.js";
import { about, aiName, byName, introduce, seatLabel, seatName } from "../names.js";
import { absentFrom, peopleOf, personsName } from "../play/company.js";
import { timerField } from "../play/timer.js";
import { shifted } from "../taps.js";
import { askName, eveningScore } from "./evening.js";
import { opponentControls } from "./skills.js";
import { mendTiles } from "./tiles.js";

/** @import { Sitting } from "../play/sitting.js" */
/** @import { Invitation, Settings, View } from "../types.js" */

/** @param {Sitting | null} sitting @param {Settings | null} settings A guest has none. */
export async function openSeats(sitting, settings) {
  if (!sitting?.newest) return;
  const seats = new Seats(sitting, settings);
  await seats.load(sitting.newest);
  openDialog(
    say("page-seats"),
    [seats.element],
    [seats.problem, command("page-done", closeDialog, { class: "primary" })],
  );
  const watch = (/** @type {View} */ view) =>
    seats.element.isConnected ? seats.update(view) : sitting.watchers.delete(watch);
  sitting.watchers.add(watch);
}

/** @param {Invitation} invitation @param {string} label */
function code({ code: rows }, label) {
  const d = rows.flatMap((line, y) =>
    [...line.matchAll(/1+/g)].map((run) => `M${run.index},${y}h${run[0].length}v1H${run.index}Z`),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg("svg", { class: "code", viewBox, role: "img", "aria-label": label }, svg("path", { d: d.join("") }));
}

class Seats {
  element = html("div", { class: "seats" });
  /** @type {Invitation[]} */
  invitations = [];
  #drawn = "";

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
    this.#drawn = "";
    this.update(this.sitting.newest && this.sitting.newest.serial > view.serial ? this.sitting.newest : view);
  }

  /** Guests name themselves and take their seats back while it is open. @param {View} view */
  update(view) {
    const seating = JSON.stringify([view.players, view.timer, view.evening]);
    if (seating !== this.#drawn) this.draw(view);
    this.#drawn = seating;
    this.showPresence(view);
  }

  /** @param {View} view */
  draw(view) {
    introduce(view);
    const roles = [...view.state.seats, ...(this.invitations.length > 0 ? ["onlooker"] : [])];
    const advice = say("page-scan-advice");
    const others = this.settings?.other_addresses ?? [];
    fill(
      this.element,
      eveningScore(view),
      this.invitations.length > 0 && html("p", { class: "arrivals", role: "status" }),
      this.invitations.length > 0 && note(advice),
      html("div", { class: "invitations" }, ...roles.map((role) => this.card(view, role))),
      this.invitations.length > 0 &&
        others.length > 0 &&
        note(say("page-other-addresses", { addresses: others.join(", ") })),
      this.settings && !view.real && !view.state.result && peopleOf(view).length > 1 && this.timer(view),
      this.settings && this.hostButtons(view, this.settings),
    );
    shifted(this.element);
  }

  /** @param {View} view */
  timer(view) {
    const change = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      this.run(() => this.change("timer", { seconds: Number(target.value) }));
    return timerField(view.timer, { name: "timer", change });
  }

  /** @param {"reseat" | "share" | "relink" | "timer"} name @param {object} body */
  async change(name, body) {
    await this.load(await call(name, { key: this.sitting.live.key, ...body }));
  }

  /** @param {View} view */
  showPresence(view) {
    const { present } = view;
    for (const line of this.element.querySelectorAll(".arrivals"))
      fill(line, say("page-have-come", { missing: absentFrom(view).length }));
    for (const line of this.element.querySelectorAll("[data-presence]")) {
      const devices = present[line.getAttribute("data-presence") ?? ""] ?? 0;
      fill(line, say("page-devices", { count: devices })).classList.toggle("joined", devices > 0);
    }
  }

  /** @param {View} view @param {string} role */
  card(view, role) {
    const [player, seat] = [view.players[role], byName(role)];
    const invitation = this.invitations.find((each) => each.role === role);
    const heading = player ? [seatLabel(role, byName), html("small", {}, aiName(player))] : [say("page-onlookers")];
    const replace = async () => {
      const text = say("page-relink-effect");
      const title = say(player ? "page-relink-question" : "page-relink-onlookers-question", { seat });
      if (await confirmed([title], text, say("page-relink-yes"), say("page-no"))) await this.change("relink", { role });
    };
    return html(
      "section",
      { "aria-label": player ? seatName(role, byName) : say("page-onlookers"), "data-role": role },
      html("h3", {}, ...heading),
      invitation && code(invitation, say(player ? "page-code-for" : "page-code-for-onlookers", { seat })),
      invitation && html("a", { href: invitation.link, target: "_blank" }, invitation.link),
      invitation && html("p", { class: "note", "data-presence": role }),
      row(
        invitation && command("page-new-link", () => this.run(replace)),
        ...(player && !view.state.result ? this.seatButtons(view, role, Boolean(invitation)) : []),
      ),
    );
  }

  /** @param {View} view @param {string} seat @param {boolean} hasLink */
  seatButtons(view, seat, hasLink) {
    const { settings } = this;
    const { skill, character, guest, lent_by } = view.players[seat];
    const mayName = (settings || view.role === seat) && (skill === null || lent_by !== null);
    const naming = personsName(view.players[seat]) ? "page-change-name" : "page-give-name";
    const reseat = (/** @type {number | null} */ level) =>
      this.run(() => this.change("reseat", { seat, skill: level }));
    const list = opponentControls(seat, { skill: skill ?? 0, character, guest }, (chosen) =>
      this.run(() => this.change("reseat", { seat, ...chosen })),
    );
    const resign = async () => {
      const text = say(view.state.seats.length > 2 ? "page-resign-to-the-ai" : "page-resign-ends");
      // The question is for one person, so another's secrets go first.
      if (view.seats.length > 1 && this.sitting.newest?.audience !== seat) await this.sitting.send("cover", {});
      if (
        !(await confirmed(
          about("page-resign-question", seat),
          text,
          say("page-resign-yes"),
          say("page-play-on-instead"),
        ))
      )
        return;
      closeDialog();
      await this.sitting.send("resign", { seat });
    };
    return [
      settings && skill !== null && list,
      settings && hasLink && skill === null && command("page-lend", () => reseat(settings.newcomer_skill)),
      settings && lent_by !== null && command("page-give-back", () => reseat(null)),
      mayName && command(naming, () => askName(view, seat)),
      view.seats.includes(seat) && command("page-resign", resign),
    ];
  }

  /** @param {View} view @param {Settings} settings */
  hostButtons(view, settings) {
    const unshare = async () => {
      const text = say("page-unshare-effect");
      if (await confirmed([say("page-unshare-question")], text, say("page-unshare-yes"), say("page-no")))
        await this.change("share", { shared: false });
    };
    const share = () => this.change("share", { shared: true });
    const mend = () => {
      closeDialog();
      mendTiles(this.sitting.newest ?? view, settings);
    };
    return row(
      view.shared && command("page-unshare", () => this.run(unshare)),
      !view.shared && settings.shares && command("page-share", () => this.run(share)),
      view.real && (!view.state.result || view.undo) && command("page-tiles-mend", mend),
    );
  }
}
