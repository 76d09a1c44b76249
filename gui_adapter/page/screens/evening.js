// An evening of several games: its score, a guest's name, and what the next game takes over from the last.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { command, html, note } from "../dom.js";
import { say } from "../language.js";
import { remembered } from "../memory.js";
import { byColour, emblem, SEATS } from "../names.js";
import { absentFrom, peopleOf, personsName } from "../play/company.js";
import { chooseAgain, isPatient } from "./skills.js";

/** @import { NewGame, View } from "../types.js" */

const greeted = remembered("greeted", "");

/** @param {View} view */
export function eveningScore({ evening: { games, score }, role, waiting }) {
  if (games === 0 || score.length < 2) return null;
  const lines = score.map(({ seat, title, wins }) =>
    html("li", {}, seat && emblem(seat), html("span", {}, title), html("b", {}, wins)),
  );
  const heading = say("page-evening-score", { games });
  const promise = role !== "host" && waiting === "nobody" && note(say("page-stay-here"));
  return html("div", { class: "evening-score" }, note(heading), html("ul", { class: "roll" }, ...lines), promise);
}

/** @param {View} view @param {string} seat */
export function askName({ key, players }, seat) {
  const { problem, run } = problemLine();
  const value = personsName(players[seat]);
  const input = html("input", { name: "name", value, maxlength: 40, autocomplete: "nickname", enterkeyhint: "done" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(() => call("introduce", { key, seat, name: input.value }).then(closeDialog));
  };
  const label = html("span", {}, emblem(seat), " ", say("page-name-of", { seat: byColour(seat) }));
  openDialog(
    say("page-who-are-you"),
    [html("form", { id: "introduction", submit }, html("label", { class: "field" }, label, input)), problem],
    [
      command("page-name-later", closeDialog),
      command("page-done", () => {}, { type: "submit", form: "introduction", class: "primary" }),
    ],
  );
  input.focus();
}

/** Asks once, as a game begins, for a name that the host has left empty. @param {View} view */
export function greetGuest(view) {
  const { key, role, players, state } = view;
  const isNameless = role in players && personsName(players[role]) === "";
  if (!isNameless || state.round > 1 || state.result || greeted.value === `${key} ${role}`) return;
  greeted.value = `${key} ${role}`;
  askName(view, role);
}

/** Whether a game has anything to pass on. @param {View} view */
export const canGoOn = (view) => peopleOf(view).length > 0 && (view.shared || view.evening.games > 0);

/** Last week's links must not open tonight's game unasked. @param {View} view @param {boolean} wasOnShow */
export const isGoingOn = (view, wasOnShow) =>
  (wasOnShow && view.evening.games > 0) || (view.shared && absentFrom(view).length < peopleOf(view).length);

/** Fills in the form for a new game with the players of the last. @param {HTMLFormElement} form @param {View} view */
export function seatAgain(form, view) {
  for (const seat of SEATS) {
    const player = view.players[seat];
    const name = player ? personsName(player) : null;
    form[`name-${seat}`].value = name ?? "";
    const machine = player?.guest && form.querySelector("option[value=guest]") ? "guest" : "ai";
    form[`kind-${seat}`].value = player ? (name === null ? machine : "person") : "";
    if (player && name === null) chooseAgain(form, seat, player);
  }
  form.game.value = view.state.game;
  form.real.checked = view.real;
  form.patient.checked = isPatient(view.players);
  if (form.shared) form.shared.checked = view.shared;
  if (form.timer.querySelector(`[value="${view.timer}"]`)) form.timer.value = view.timer;
}

/** Whether somebody has a code to scan. @param {NewGame} game @param {View | null} last */
export function hasNewcomers({ seats, after }, last) {
  if (!after || !last?.shared) return true;
  const known = peopleOf(last).map((seat) => personsName(last.players[seat]) || seat);
  return Object.entries(seats).some(([seat, { kind, name }]) => kind === "person" && !known.includes(name || seat));
}
