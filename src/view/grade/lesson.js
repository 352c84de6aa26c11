// Keeps the keys on the slide that is in view.

/** @type {Set<Element>} */
const slidesInView = new Set();

const slideWatcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    const focused = document.activeElement;
    if (isIntersecting) slidesInView.add(target);
    else slidesInView.delete(target);
    // A click leaves the focus in a player, which would go on taking the keys.
    if (!isIntersecting && focused instanceof HTMLElement && target.contains(focused)) focused.blur();
  }
});
for (const slide of document.querySelectorAll(".slide")) slideWatcher.observe(slide);

// Left and Right go to the nearest player, even from a slide that has none.
addEventListener(
  "keydown",
  (event) => {
    if (![...slidesInView].some((slide) => slide.querySelector("castle-player"))) event.stopPropagation();
  },
  { capture: true },
);
