// Lets each example be stepped through. Without this script, it reads as a list between two diagrams.
(function () {
  "use strict";

  function enliven(example) {
    const frames = example.querySelectorAll(".pk-frame");
    const steps = Array.from(example.querySelectorAll(".pk-steps > li"));
    if (!steps.length) return;
    const controls = document.createElement("div");
    controls.className = "pk-controls";
    controls.innerHTML =
      '<button type="button"></button><button type="button"></button><span role="status"></span>';
    const [back, next, status] = controls.children;
    const words = example.dataset.words.split("|");
    [back.textContent, next.textContent] = words;
    let current = 0;

    function show(step) {
      current = Math.max(0, Math.min(steps.length, step));
      const shown = current ? Number(steps[current - 1].dataset.frame) : 0;
      frames.forEach((frame, index) => frame.classList.toggle("pk-shown", index === shown));
      steps.forEach((item, index) => {
        if (index + 1 === current) item.setAttribute("aria-current", "step");
        else item.removeAttribute("aria-current");
      });
      // Not `disabled`, which would take the keyboard focus out of the example.
      back.setAttribute("aria-disabled", current === 0);
      next.setAttribute("aria-disabled", current === steps.length);
      status.textContent = current ? words[3].replace("%1", current).replace("%2", steps.length) : words[2];
    }

    back.addEventListener("click", () => show(current - 1));
    next.addEventListener("click", () => show(current + 1));
    steps.forEach((item, index) => item.addEventListener("click", () => show(index + 1)));
    example.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: steps.length }[event.key];
      if (target === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      show(target);
    });
    example.querySelector(".pk-frames").after(controls);
    example.classList.add("pk-live");
    show(0);
  }

  function start() {
    document.querySelectorAll(".pk-example:not(.pk-live)").forEach(enliven);
    // Wide tables and code scroll sideways, and the keyboard must be able to reach them.
    document.querySelectorAll("table, pre > code").forEach((element) => (element.tabIndex = 0));
    document.querySelectorAll('[role="dialog"]:not([aria-label])').forEach((dialog) => {
      if (dialog.querySelector('[role="search"]')) dialog.setAttribute("aria-label", "Search");
    });
  }

  if (window.document$) window.document$.subscribe(start);
  else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
