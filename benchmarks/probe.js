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
      const look = () => {
        if (document.querySelector("[data-state=failed]")) fail(new Error(`A widget failed on ${location}`));
        else if (document.querySelector(":is(rules-calculator, rules-fight):not([data-state=ready])")) return;
        watcher.disconnect();
        done();
      };
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
      look();
    });

  const loaded = new Promise((done) => addEventListener("load", done, { once: true })).then(live).then(painted);

  /** Pauses first, as the quickest finger does, and not always until the same point of a frame. */
  async function timed(act) {
    await painted();
    await pause(130 + Math.random() * 17);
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
    roll: () => widget().querySelector(".rs-verdict [data-do=roll]"),
    face: (turn) => widget().querySelector(`[data-do=face][data-text="${2 + (turn % 4)}"]`),
    choice: () => widget().querySelector("[type=radio]:not(:checked), [type=checkbox]"),
  };
  const kinds = () => Object.keys(TAPS).filter((kind) => TAPS[kind](0));

  async function python() {
    const script = document.querySelector("script[type=mpy], script[type=py]");
    const { whenDefined } = await import(window.probe.pyscript);
    return (await whenDefined(script.type)).interpreter;
  }

  window.probe = {
    loaded: () =>
      loaded.then((time) => {
        window.probe.pyscript = document.querySelector("[rel=modulepreload][href$='/core.js']")?.href;
        return time;
      }),

    /** An instant navigation, until the new page is painted with any widget live. */
    navigate: (href) => timed(() => follow(href).then(live)),

    /** The times of each kind of tap. */
    async timeTaps(count) {
      const times = {};
      for (const kind of kinds()) {
        times[kind] = [];
        for (let turn = 0; turn < count; turn++) {
          const control = TAPS[kind](turn);
          control?.scrollIntoView({ block: "center" });
          if (control) times[kind].push(await timed(() => control.click()));
        }
      }
      await live();
      return times;
    },

    async tap(count) {
      for (let turn = 0; turn < count; turn++) {
        const offered = kinds();
        TAPS[offered[turn % offered.length]](Math.floor(turn / offered.length)).click();
        await pause(0);
      }
      await live();
    },

    /** Plays a tracker's taps, and gives their times if asked to. */
    async play(taps, timing) {
      const times = [];
      for (const tap of taps) {
        if (timing) times.push(await timed(() => widget().tap(tap)));
        else
          await widget()
            .tap(tap)
            .then(() => pause(0));
      }
      await live();
      return times;
    },

    actions: () => widget().history.entries().length,

    wasmBytes: async () => (await python())._module.HEAPU8.length,

    async install(files) {
      const { FS } = await python();
      for (const [path, source] of Object.entries(files)) {
        FS.mkdirTree(`${FS.cwd()}/${path}`.replace(/\/[^/]*$/, "") || "/");
        FS.writeFile(`${FS.cwd()}/${path}`, source);
      }
    },

    /** Runs Python. Gives the time, and the text that it left in `answer`. */
    async run(code) {
      const interpreter = await python();
      const start = performance.now();
      interpreter.runPython(code);
      return [performance.now() - start, interpreter.globals.get("answer")];
    },
  };
})();
