// Runs in the page before its own scripts, and times what a player waits for. Times are in milliseconds.
(() => {
  /** Resolves just after the next frame has been laid out and painted. */
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(performance.now());
        channel.port2.postMessage(null);
      }),
    );
  const pause = (time) => new Promise((done) => setTimeout(done, time));
  const widget = () => document.querySelector("rules-calculator, rules-fight");

  /** Resolves when every widget on the page is live. */
  const live = () =>
    new Promise((done, fail) => {
      // A folded calculator starts only when it is opened.
      for (const fold of document.querySelectorAll(".rs-folded")) fold.open = true;
      const look = () => {
        if (document.querySelector("[data-state=failed]")) fail(new Error(`A widget failed on ${location}`));
        else if (
          document.querySelector(
            ":is(rules-calculator, rules-characters, rules-fight, rules-sheet):not([data-state=ready])",
          )
        )
          return;
        watcher.disconnect();
        done();
      };
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
      look();
    });

  const loaded = new Promise((done) => addEventListener("load", done, { once: true })).then(live).then(painted);

  const drawn = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("rules-sheet .rs-drawing")) return;
      watcher.disconnect();
      done();
    });
    if (location.pathname.includes("/sheet/")) watcher.observe(document, { subtree: true, childList: true });
  }).then(painted);

  let blocked = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) blocked += task.duration;
  }).observe({ type: "longtask" });

  /** Pauses first, as the quickest finger does, and not always until the same point of a frame. */
  async function timed(act, rest = 130) {
    await painted();
    await pause(rest + Math.random() * 17);
    const start = performance.now();
    await act();
    return (await painted()) - start;
  }

  function follow(href) {
    return new Promise((done) => {
      const leaving = document.getElementById("rs-page");
      const watcher = new MutationObserver(() => {
        if (leaving.isConnected) return;
        watcher.disconnect();
        done();
      });
      watcher.observe(document.body, { subtree: true, childList: true });
      const link = Object.assign(document.createElement("a"), { href });
      document.body.append(link);
      link.click();
      link.remove();
    });
  }

  /** One of each kind of tap that the calculator on screen has. `turn` alternates them, so each is a change. */
  const TAPS = {
    step: (turn) => widget().querySelector(`[data-do=step][data-text="${turn % 2 ? -1 : 1}"]`),
    roll: () => widget().querySelector("[data-do=roll]"),
    face: (turn) => widget().querySelector(`[data-do=face][data-text="${2 + (turn % 4)}"]`),
    choice: () => widget().querySelector("[type=radio]:not(:checked), [type=checkbox]"),
  };
  function press(control) {
    control.click();
    return live();
  }
  const kinds = () => Object.keys(TAPS).filter((kind) => TAPS[kind](0));

  let python;

  window.probe = {
    loaded: () => loaded,

    /** When a player's own character was first painted. */
    drawn: () => drawn,

    /** The time that the main thread has spent in tasks of over 50 ms, until a moment after the page is live. */
    blocked: () => loaded.then(() => pause(200)).then(() => blocked),

    /** An instant navigation, until the new page is painted with any widget live. */
    navigate: (href, rest) => timed(() => follow(href).then(live), rest),

    /** The times of each kind of tap. */
    async timeTaps(count, rest) {
      const times = {};
      for (const kind of kinds()) {
        times[kind] = [];
        for (let turn = 0; turn < count; turn++) {
          const control = TAPS[kind](turn);
          control?.scrollIntoView({ block: "center" });
          if (control) times[kind].push(await timed(() => press(control), rest));
        }
      }
      await live();
      return times;
    },

    async tap(count) {
      for (let turn = 0; turn < count; turn++) {
        const offered = kinds();
        await press(TAPS[offered[turn % offered.length]](Math.floor(turn / offered.length)));
      }
      await live();
    },

    /** The time of a tap on this control. */
    press: (control) => timed(() => press(control)),

    /** The time of putting text in a box. */
    type: (box, text) =>
      timed(() => {
        box.value = text;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        return live();
      }),

    /** Plays a tracker's taps, untimed. */
    async play(taps) {
      for (const tap of taps) await widget().tap(tap);
    },

    actions: () => widget().history.entries().length,

    /** Starts a PyScript worker for `run`, with a pack given in base64. */
    async startPython(type, pack) {
      const script = Object.assign(document.createElement("script"), { type });
      script.text = "def run(code):\n  exec(code, globals())\n  return answer\n__export__ = ['run']";
      script.toggleAttribute("worker");
      document.body.append(script);
      while (!script.xworker) await pause(10);
      python = (await script.xworker.ready).sync;
      await python.install(Uint8Array.from(atob(pack), (letter) => letter.charCodeAt(0)));
    },

    /** Runs Python. Gives the time, and the text that it left in `answer`. */
    async run(code) {
      const start = performance.now();
      const answer = await python.run(code);
      return [performance.now() - start, answer];
    },
  };
})();
