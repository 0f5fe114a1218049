// Holds the win or a moment still, so that a test can look at it, and notes what is played. See shows.py.
(() => {
  window.watchesShows = true;
  window.pitches = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (hertz, when) {
    if (hertz) pitches.push(hertz);
    return setValueAtTime.call(this, hertz, when);
  };

  // The count waits while nobody looks at the page.
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  window.hide = (now) => {
    hidden = now;
    document.dispatchEvent(new Event("visibilitychange"));
  };

  window.holdAt = null;
  window.holdsMoments = false;
  new MutationObserver(() => {
    if (holdAt && !hidden && document.querySelector(holdAt)) hide(true);
    if (!holdsMoments) return;
    for (const each of document.querySelector(".moment")?.getAnimations({ subtree: true }) ?? []) {
      if (each.playState === "paused") continue;
      each.pause();
      each.currentTime = 1300;
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
})();
