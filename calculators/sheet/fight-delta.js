// Takes a stored fight to Python, which holds on to the latest, so that only what has changed needs to travel.

export class FightSender {
  /** The fight that Python holds, if it is of the current format. */
  #held = null;

  constructor(version) {
    this.version = version;
  }

  /** The reply of `send`, which is given the fight of this text as Python takes it. After an action, its `fight` is the new text. */
  async ask(send, text) {
    const token = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const held = this.#held;
    // MicroPython would read some text that is not JSON, so it is parsed here in any case.
    const known = text === held?.text ? held : this.#described(JSON.parse(text), text);
    const whole = { token, text };
    const reply = await send(held && known ? { token, ...since(held, known) } : whole).catch((error) => {
      this.#held = null;
      if (error.field !== "since") throw error;
      return send(whole);
    });
    if (reply.fight) {
      const fighter = (each) => (typeof each === "string" ? JSON.parse(known.fighters.get(each)) : each);
      this.#held = { ...this.#described({ ...reply.fight, fighters: reply.fight.fighters.map(fighter) }), token };
      return { ...reply, fight: this.#held.text };
    }
    this.#held = known ? { ...known, token } : null;
    return reply;
  }

  #described(fight, text = JSON.stringify(fight)) {
    if (fight?.version !== this.version || !fight.fighters?.every?.((each) => typeof each?.id === "string"))
      return null;
    return { fight, text, fighters: new Map(fight.fighters.map((each) => [each.id, JSON.stringify(each)])) };
  }
}

/** A fight as its difference from the held one: each fighter who is as they were is only their id. */
function since(held, { fight, text, fighters }) {
  if (text === held.text) return { since: held.token };
  const brief = (each) => (held.fighters.get(each.id) === fighters.get(each.id) ? each.id : each);
  return { since: held.token, changes: { ...fight, fighters: fight.fighters.map(brief) } };
}
