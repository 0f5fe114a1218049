// Runs in the page for benchmarks/client.py.
() => {
  const QUIET_MS = 500;
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  let released = 0;
  let painted;
  let presented = 0;

  addEventListener("pointerup", (event) => (released = event.timeStamp), { capture: true });

  // The browser's own figure for a tap also counts rasterising and presenting the next frame.
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      if (["pointerup", "click"].includes(name) && startTime >= released) presented = Math.max(presented, duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });

  // A task posted from a frame's callback runs once that frame's layout and paint are done, ahead of the page's timers.
  function afterNextPaint(done) {
    requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" }));
  }

  function whenPainted(effect) {
    if (document.querySelector(effect)) throw new Error(`${effect} is there before the tap`);
    return new Promise((done, fail) => {
      const changes = new MutationObserver(() => {
        if (!document.querySelector(effect)) return;
        changes.disconnect();
        afterNextPaint(done);
      });
      changes.observe(document.body, { subtree: true, childList: true, attributes: true });
      pause(30_000).then(() => fail(new Error(`${effect} never came`)));
    });
  }

  window.stopwatch = {
    arm(effects) {
      presented = 0;
      painted = Promise.all(effects.map(whenPainted));
    },
    async read() {
      const ends = await painted;
      await pause(QUIET_MS);
      return ends.map((end) => Math.max(end - released, presented));
    },
  };
};
