// Watches all that a page sets going, so that `settle()` can wait for its end. See settling.py.
(() => {
  /** Debounces and the guards against a double tap are this short. What a player is given time to read is not. */
  const SHORT_MS = 400;
  const SHORT_ANIMATION_MS = 2000;
  /** A table's page fetches its sheets and its next screen after this long. */
  const QUIET_MS = 2000;
  /** A replay at full speed, or bots that play on, would never leave the page alone. */
  const MOST_ROUNDS = 20;
  // The real ones: a test may give the page a clock of its own.
  const { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame, fetch } = window;
  const now = performance.now.bind(performance);

  let stirred = true;
  let wake = () => {};
  function stir() {
    stirred = true;
    wake();
  }
  for (const event of ["resize", "scroll", "pointerup", "keyup"]) addEventListener(event, stir, true);

  const fetching = new Set();
  function track(name, promise) {
    const entry = { name };
    fetching.add(entry);
    return promise.finally(() => (fetching.delete(entry), stir()));
  }
  window.fetch = (request, options) => track(request.url ?? request, fetch(request, options));
  for (const read of ["json", "text", "blob", "arrayBuffer"]) {
    const readBody = Response.prototype[read];
    Response.prototype[read] = function () {
      return track(this.url, readBody.call(this));
    };
  }

  // Each lazy part of the client announces itself with a link.
  const LAZY = "link[rel=modulepreload], link[rel=stylesheet]";
  const ending = (link) => new Promise((done) => ["load", "error"].map((end) => link.addEventListener(end, done)));
  /** A module that has arrived has not run yet. Importing it once more ends when it has. */
  async function arriveAndRun(links) {
    const ends = await Promise.all(links.map(ending));
    // Firefox gives a driver's script modules of its own, so there an import would start a second client.
    if (ends.every(({ type }) => type === "load") && globalThis === window)
      await Promise.allSettled(links.filter(({ rel }) => rel === "modulepreload").map(({ href }) => import(href)));
  }
  new MutationObserver((changes) => {
    const links = changes
      .flatMap(({ target, addedNodes }) => (target === document.head ? [...addedNodes] : []))
      .filter((link) => link.matches?.(LAZY) && link.crossOrigin !== null && document.readyState !== "loading");
    if (links.length) track(links[0].href, arriveAndRun(links));
    stir();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  // A test that is not about them taps through the win, and sees no moment, so that neither costs it time or luck.
  function skipShows() {
    if (window.watchesShows) return;
    document.querySelector(".win :is([data-testid=skip-count], .to-result)")?.click();
    document.querySelector(".win.on-tv h1")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    for (const each of document.querySelector(".moment")?.getAnimations() ?? []) each.finish();
  }
  new MutationObserver(skipShows).observe(document, { subtree: true, childList: true });
  skipShows();

  /** For each open socket: its place in the journal, the place that it was promised, and what it still asks. */
  const lines = new Map();
  function watch(socket, greeted) {
    const line = { greeted, seq: null, acked: 0, asked: new Map() };
    lines.set(socket, line);
    socket.addEventListener("close", stir);
    socket.addEventListener("message", ({ data }) => {
      const { type, id, seq, code } = JSON.parse(data);
      if (type === "state" || type === "update") line.seq = seq;
      if (type === "waiting" || type === "bye") line.seq = null;
      if (type === "ack") line.acked = Math.max(line.acked, seq);
      if (code !== "too_fast") line.asked.delete(id);
      line.greeted = true;
      stir();
    });
    return line;
  }
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const { type, id } = JSON.parse(text);
    if (id) (lines.get(this) ?? watch(this, true)).asked.set(id, type);
    send.call(this, text);
  };
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      watch(this, false);
    }
  };

  let goingBack = false;
  const { go } = History.prototype;
  History.prototype.go = function (steps) {
    goingBack = true;
    go.call(this, steps);
  };
  addEventListener("popstate", () => ((goingBack = false), stir()));

  const [timers, quiet, frames] = [new Map(), new Map(), new Set()];
  window.setTimeout = (work, ms = 0, ...given) => {
    const run = () => (timers.delete(id), quiet.delete(id), work(...given));
    const id = setTimeout(run, ms);
    if (ms <= SHORT_MS) timers.set(id, { run, due: now() + ms });
    if (ms === QUIET_MS) quiet.set(id, run);
    return id;
  };
  const { setInterval } = window;
  window.setInterval = (work, ms) => setInterval(() => window.isPatient || work(), ms);
  window.clearTimeout = (id) => (timers.delete(id), quiet.delete(id), clearTimeout(id));
  window.requestAnimationFrame = (work) => {
    const id = requestAnimationFrame((time) => (frames.delete(id), work(time)));
    frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => (frames.delete(id), cancelAnimationFrame(id));

  const channel = new MessageChannel();
  const nextTask = () => new Promise((done) => ((channel.port1.onmessage = done), channel.port2.postMessage(0)));

  /** As if the player had paused for a moment. Returns whether anything was waiting for that. */
  async function runShortTimers() {
    const waiting = [...timers].sort(([, one], [, other]) => one.due - other.due);
    for (const [id, { run }] of waiting) {
      if (!timers.has(id)) continue;
      clearTimeout(id);
      try {
        run();
      } catch (error) {
        reportError(error);
      }
      await nextTask();
    }
    return waiting.length > 0;
  }

  window.fetchTheRest = async () => {
    for (const [id, run] of [...quiet]) (clearTimeout(id), run());
    // One part may ask for the next as it ends, so a single idle look proves nothing.
    for (let idle = 0; idle < 3; idle = fetching.size ? 0 : idle + 1)
      await new Promise((later) => setTimeout(later, 20));
  };

  function finishShortAnimations() {
    for (const each of document.getAnimations())
      if (each.playState === "running" && each.effect.getComputedTiming().endTime < SHORT_ANIMATION_MS) each.finish();
  }

  // An endless pulse would have the page drawn sixty times a second, for as long as the test lasts.
  addEventListener("animationstart", ({ target }) => {
    for (const each of target.getAnimations()) if (each.effect.getTiming().iterations === Infinity) each.pause();
  });

  /** A new size can arrive after the call that set it has returned, and its event only with the next frame. */
  let knownSize;
  function isResizing(size) {
    const before = knownSize;
    knownSize = `${screen.width}x${screen.height}`;
    return knownSize !== before || (size && knownSize !== `${size.width}x${size.height}`);
  }

  const openLines = () => [...lines].flatMap(([socket, line]) => (socket.readyState <= WebSocket.OPEN ? [line] : []));
  const table = () => location.pathname.match(/\/t\/(\w+)/)?.[1];

  /** The page's place in its table's journal, or null if it follows none. */
  function place() {
    const shown = document.querySelector("[data-testid=game]")?.dataset.seq;
    return shown ? Number(shown) : (openLines().findLast(({ seq }) => seq !== null)?.seq ?? null);
  }

  function owedByServer(least) {
    // A request that went out on a dead connection never ends.
    if (!window.lineIsSpoiled) for (const { name } of fetching) return name;
    for (const { greeted, asked, acked, seq } of openLines()) {
      if (!greeted) return "the socket's first message";
      for (const command of asked.values()) return `the answer to ${command}`;
      if ((seq ?? acked) < acked) return `the update for entry ${acked}`;
    }
    if ((place() ?? least) < least) return `entry ${least}, at ${place()}`;
  }

  window.settle = async ({ latest, seq, shows, size, insist, patience }) => {
    let late = false;
    const alarm = setTimeout(() => ((late = true), wake()), patience);
    const expectsServer = () => insist || !(window.lineIsSpoiled || document.querySelector("[data-connection=offline]"));
    const awaited = () =>
      (goingBack && "a step back in the history") ||
      (expectsServer() && owedByServer(Math.max(seq, latest[table()] ?? 0)));
    const missing = () =>
      shows && (!document.querySelector(shows) ? shows : document.querySelector("[data-busy=true]") && "its move");
    for (let round = 0; ; ) {
      await nextTask();
      if (!awaited() && round++ < MOST_ROUNDS && (await runShortTimers())) continue;
      const cause = awaited() || missing();
      if (cause) {
        if (late) throw new Error(`The page did not settle. It waits for ${cause}.`);
        await new Promise((woken) => (wake = woken));
        round = 0;
      } else if ((isResizing(size) || stirred || frames.size) && round < 2 * MOST_ROUNDS) {
        stirred = false;
        finishShortAnimations();
        await new Promise((drawn) => requestAnimationFrame(drawn));
      } else {
        clearTimeout(alarm);
        return { table: table(), seq: place() };
      }
    }
  };
})();
