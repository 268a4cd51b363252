// Lets each example be stepped through, enlarges a diagram, and shows a cited rule in place. Without it, an example
// reads as a list.
(() => {
  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   */
  const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

  /** @param {HTMLElement} example */
  function addStepControls(example) {
    const stage = /** @type {HTMLElement} */ (example.querySelector(".pk-stage"));
    const list = /** @type {HTMLElement} */ (example.querySelector(".pk-steps"));
    const steps = /** @type {HTMLElement[]} */ (Array.from(list.children));
    const templates = stage.querySelectorAll("template");
    const [backWord, nextWord, counter] = (example.dataset.words ?? "").split("|");
    const back = make("button", { type: "button", textContent: backWord });
    const next = make("button", { type: "button", textContent: nextWord });
    const status = make("span", { role: "status" });
    const controls = make("div", { className: "pk-controls" });
    const last = steps.length - 1;
    /** @type {Element[]} */
    const diagrams = [];
    let current = 0;

    /** Its pictures start to load when a diagram leaves its template, so the next one is fetched ahead. */
    function draw() {
      for (const step of [current, Math.min(current + 1, last)]) {
        diagrams[step] ??= stage.appendChild(/** @type {Element} */ (templates[step].content.firstElementChild));
      }
      for (const [step, diagram] of diagrams.entries()) diagram?.classList.toggle("pk-shown", step === current);
      stage.ariaLabel = diagrams[current].ariaLabel || example.ariaLabel;
    }

    /** @param {number} step */
    function mark(step) {
      current = Math.max(0, Math.min(last, step));
      for (const [index, item] of steps.entries()) item.ariaCurrent = index === current ? "step" : null;
      // Not `disabled`, which would take the keyboard focus out of the example.
      back.ariaDisabled = String(current === 0);
      next.ariaDisabled = String(current === last);
      status.textContent = counter.replace("%1", String(current)).replace("%2", String(last));
      status.dataset.short = `${current}/${last}`;
      Object.assign(example.dataset, { step: String(current), moves: steps[current].dataset.moves });
    }

    /** @param {number} step */
    function show(step) {
      mark(step);
      draw();
      list.scrollTop = steps[current].offsetTop - list.clientHeight / 3;
      example.dispatchEvent(new CustomEvent("pk-step", { bubbles: true }));
    }

    back.addEventListener("click", () => show(current - 1));
    next.addEventListener("click", () => show(current + 1));
    for (const [index, item] of steps.entries()) item.addEventListener("click", () => index !== current && show(index));
    example.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
      if (target === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      show(target);
    });
    if (last) controls.append(back, next, status);
    list.after(controls);
    list.ariaLive = "polite";
    // The stage is a button, and needs a name before its diagram has loaded.
    stage.ariaLabel = example.ariaLabel;
    example.classList.add("pk-live");
    mark(0);
    const watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && draw(), {
      rootMargin: "200px",
    });
    watcher.observe(stage);
    addEventListener("beforeprint", draw);
  }

  /**
   * The colour that the theme paints behind an element.
   * @param {Element | null} element
   * @returns {string}
   */
  function backgroundOf(element) {
    if (!element) return "Canvas";
    const colour = getComputedStyle(element).backgroundColor;
    return colour.startsWith("rgb(") ? colour : backgroundOf(element.parentElement);
  }

  /** @param {MouseEvent} event */
  function showCitedRule(event) {
    const link = event.target instanceof Element ? event.target.closest("a.pk-cite") : null;
    const store = document.querySelector("[data-pk-rules]");
    if (!(link instanceof HTMLAnchorElement && store instanceof HTMLElement)) return;
    /** @type {string[] | undefined} */
    const rule = JSON.parse(store.dataset.pkRules ?? "{}")[decodeURIComponent(link.hash.slice(1))];
    if (!Array.isArray(rule) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const [goWords, closeWord] = (store.dataset.words ?? "").split("|");
    const sheet = make("dialog", { className: "pk-peek" });
    const [header, footer] = [make("header", { innerHTML: rule[0] }), make("footer")];
    footer.append(
      make("a", { href: link.href, textContent: goWords }),
      make("button", { type: "button", textContent: closeWord, autofocus: true }),
    );
    sheet.append(header, make("div", { innerHTML: rule[1] }), footer);
    sheet.ariaLabel = header.textContent;
    sheet.style.setProperty("--paper", backgroundOf(store));
    // A tap beside the sheet has the sheet itself as its target.
    sheet.addEventListener("click", ({ target }) => {
      if (target === sheet || (target instanceof Element && target.closest("a, button"))) sheet.close();
    });
    sheet.addEventListener("close", () => sheet.remove());
    store.after(sheet);
    sheet.showModal();
  }

  /**
   * Shows a copy of a diagram over the whole screen, with its sentence. The point that was tapped is in the middle.
   * @param {HTMLElement} frame an example's stage, or a setup picture
   * @param {{ clientX: number, clientY: number }} [tap]
   */
  function enlarge(frame, tap) {
    const diagram = frame.querySelector("svg.pk-shown") ?? frame;
    const { left, top, width, height } = diagram.getBoundingClientRect();
    const sheet = make("dialog", { className: "pk-large" });
    const view = make("div", { tabIndex: 0 });
    const footer = make("footer");
    const words = frame.closest(".pk-example")?.querySelector(".pk-step[aria-current]")?.innerHTML ?? "";
    const sentence = make("p", { innerHTML: words });
    sentence.querySelector("small")?.remove();
    view.append(diagram.cloneNode(true));
    footer.append(sentence, make("button", { type: "button", textContent: frame.dataset.close, autofocus: true }));
    sheet.append(view, footer);
    sheet.ariaLabel = diagram.ariaLabel ?? diagram.getAttribute("alt");
    sheet.style.setProperty("--shape", String(width / height));
    sheet.style.setProperty("--least", `${Math.min(2 * width, 900)}px`);
    sheet.addEventListener("click", () => sheet.close());
    sheet.addEventListener("close", () => sheet.remove());
    document.body.append(sheet);
    sheet.showModal();
    const [across, down] = tap ? [(tap.clientX - left) / width, (tap.clientY - top) / height] : [0.5, 0.5];
    view.scrollTo(across * view.scrollWidth - view.clientWidth / 2, down * view.scrollHeight - view.clientHeight / 2);
  }

  /** @param {HTMLElement} frame */
  function addEnlarging(frame) {
    Object.assign(frame, { role: "button", tabIndex: 0, ariaHasPopup: "dialog" });
    frame.addEventListener("click", (event) => enlarge(frame, event));
    frame.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      enlarge(frame);
    });
  }

  function start() {
    for (const frame of document.querySelectorAll(":is(.pk-stage, img.pk-setup:not(a img)):not([role])")) {
      addEnlarging(/** @type {HTMLElement} */ (frame));
    }
    for (const example of document.querySelectorAll(".pk-example:not(.pk-live)")) {
      addStepControls(/** @type {HTMLElement} */ (example));
    }
    // Wide tables and code scroll sideways, and the keyboard must be able to reach them.
    for (const element of document.querySelectorAll("table, pre > code")) element.setAttribute("tabindex", "0");
    document.querySelectorAll('[role="dialog"]:not([aria-label])').forEach((dialog) => {
      if (dialog.querySelector('[role="search"]')) dialog.setAttribute("aria-label", "Search");
    });
  }

  document.addEventListener("click", showCitedRule);
  // A theme that swaps pages in place says so through this.
  const pages = /** @type {{ document$?: { subscribe(listener: () => void): void } }} */ (window).document$;
  if (pages) pages.subscribe(start);
  else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
