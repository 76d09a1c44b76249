// A plan that a person follows by hand, a step at a time.

/** @import { Step, View } from "../types.js" */

/** @param {string[]} start @param {string[]} whole */
const begins = (start, whole) => start.every((event, i) => event === whole[i]);

export class Plan {
  /**
   * @param {Step[]} steps
   * @param {number} done How many of them have been made.
   * @param {number} begun How many events of the next one have.
   */
  constructor(steps, done = 0, begun = 0) {
    const { events, cells, label } = steps[done];
    this.next = { events: events.slice(begun), cells: cells.slice(begun), label };
    this.steps = steps.with(done, this.next);
    this.done = done;
  }

  /** What is left of the steps after these events. Null if nothing is, or they went another way. @param {Step[]} steps @param {string[]} played */
  static after(steps, played) {
    const whole = steps.flatMap((step) => step.events);
    if (played.length >= whole.length || !begins(played, whole)) return null;
    let [done, begun] = [0, played.length];
    while (begun >= steps[done].events.length) begun -= steps[done++].events.length;
    return new Plan(steps, done, begun);
  }

  get events() {
    return this.steps.slice(this.done).flatMap((step) => step.events);
  }

  /** @param {string[]} events */
  isFollowedBy(events) {
    return begins(events, this.events);
  }
}

/** The hint that was shown last. @type {{turn: string, at: number, steps: Step[]} | null} */
let hinted = null;

/** Tells one turn from every other, of any game. @param {View} view */
export const turnName = ({ key, state }) => `${key} ${state.round} ${state.turn}`;

/** @param {View} view @param {Step[]} steps */
export function keepHint(view, steps) {
  hinted = { turn: turnName(view), at: view.event_count, steps };
}

/** What is left of the hint. It is forgotten once the turn is over, or has gone another way. @param {View} view */
export function hintFollowed(view) {
  if (!hinted) return null;
  const { turn, at, steps } = hinted;
  const played = view.log.filter(({ index }) => index >= at).map(({ event }) => event);
  const plan = turn === turnName(view) && view.event_count >= at ? Plan.after(steps, played) : null;
  if (!plan) hinted = null;
  return plan;
}
