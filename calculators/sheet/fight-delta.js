// Takes a stored fight to Python, which holds on to the latest, so that only what has changed needs to travel.
import { Refused } from "../common/python.js";
import { randomId } from "./history.js";

/** @typedef {{fight: py.fight.Fight, text: string, fighters: Map<string, string>}} Known `fighters` are JSON, by id. */

export class FightSender {
  /** The fight that Python holds, if it is of the current format. @type {(Known & {token: string}) | null} */
  #held = null;

  /** @param {number} version */
  constructor(version) {
    this.version = version;
  }

  /**
   * The reply of `send`, which is given the fight of this text as Python takes it. After an action, its `fight` is the new text.
   * @template {{fight?: any}} Reply
   * @param {(sent: py.sheet.SentFight) => Promise<Reply>} send
   * @param {string | null} text
   * @returns {Promise<Reply>}
   */
  async ask(send, text) {
    const token = randomId();
    const held = this.#held;
    // MicroPython would read some text that is not JSON, so it is parsed here in any case.
    const known = text === held?.text ? held : text === null ? null : this.#ifCurrent(JSON.parse(text), text);
    const whole = { token, text };
    const reply = await send(held && known ? { token, ...since(held, known) } : whole).catch((error) => {
      this.#held = null;
      if (!(error instanceof Refused && error.field === "since")) throw error;
      return send(whole);
    });
    if (!reply.fight) {
      this.#held = known && { ...known, token };
      return reply;
    }
    /** @param {string | py.fight.Fighter} each */
    const fighter = (each) => (typeof each === "string" ? JSON.parse(known?.fighters.get(each) ?? "") : each);
    this.#held = { ...described({ ...reply.fight, fighters: reply.fight.fighters.map(fighter) }), token };
    return { ...reply, fight: this.#held.text };
  }

  /** @type {(fight: py.fight.Fight | null, text: string) => Known | null} */
  #ifCurrent(fight, text) {
    const sound = fight?.version === this.version && fight.fighters?.every?.((each) => typeof each?.id === "string");
    return sound ? described(fight, text) : null;
  }
}

/** @type {(fight: py.fight.Fight, text?: string) => Known} */
function described(fight, text = JSON.stringify(fight)) {
  return { fight, text, fighters: new Map(fight.fighters.map((each) => [each.id, JSON.stringify(each)])) };
}

/**
 * A fight as its difference from the held one: each fighter who is as they were is only their id.
 * @type {(held: Known & {token: string}, known: Known) => py.sheet.SentFight}
 */
function since(held, { fight, text, fighters }) {
  if (text === held.text) return { since: held.token };
  const brief = fight.fighters.map((each) => (held.fighters.get(each.id) === fighters.get(each.id) ? each.id : each));
  return { since: held.token, changes: { ...fight, fighters: brief } };
}
