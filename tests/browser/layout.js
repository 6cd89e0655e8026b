// Returns a description of each element that overflows, overlaps, is clipped or is too small to tap or read.
window.listLayoutFaults = (isTable) => {
  const faults = [],
    root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const queryVisible = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (node) => node.checkVisibility() && !node.matches(".visually-hidden"),
    );
  const describeNode = (node) =>
    `${node.getAttribute("class")} ${node.ariaLabel ?? node.textContent.trim()}`.slice(0, 50);
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || (isTable && page.scrollHeight > innerHeight))
    faults.push("the page scrolls");
  for (const node of queryVisible("button, a, select, input"))
    if (Math.min(node.offsetWidth, node.offsetHeight) < 44) faults.push(`small: ${describeNode(node)}`);
  for (const node of queryVisible("button, p, section, .trump-indicator"))
    if (node.scrollWidth > node.clientWidth + 1 && !node.matches(".hand *"))
      faults.push(`overflows: ${describeNode(node)}`);
  for (const node of queryVisible("h1, h2, h3, summary, label, li, dd, dt, th, td"))
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`overflows: ${describeNode(node)}`);
  const range = new Range();
  for (const node of queryVisible("*")) {
    const texts = [...node.childNodes].filter((child) => child instanceof Text && child.data.trim());
    if (!texts.length || node.offsetWidth === 1) continue; // a width of 1 px hides text visually
    const { a, b } = node.getScreenCTM?.() ?? { a: 1, b: 0 }; // an SVG's viewBox scales its text
    const fontSize = Number.parseFloat(getComputedStyle(node).fontSize) * Math.hypot(a, b);
    if (fontSize < 11.99) faults.push(`text of ${fontSize.toFixed(1)} px: ${describeNode(node)}`);
    for (const text of texts)
      for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[A-Z]?[a-z]{3,14}(?=[.,:;?!]?(\s|$))/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lineTops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lineTops.size > 1) faults.push(`broken word: ${word}`);
      }
  }
  if (!isTable) return faults;
  const parts = queryVisible(
    "button:not(.prompt *), .team-score, .trump-indicator, .nameplate, .seat-player .portrait, .seat-player > small, .voids, .dealer-area > .tag, .upcard-reminder > *, .trick-pile, .trump-count, .score-marker, .open-card, .played-card, .upcard, .kitty > small, .bid-bubble, .messages, .outcome.is-brief",
  );
  const felt = document.querySelector(".felt").getBoundingClientRect();
  parts.forEach((node, index) => {
    const bounds = node.getBoundingClientRect(),
      limit = node.closest(".felt") ? felt : new DOMRect(0, 0, innerWidth, innerHeight);
    if (
      bounds.left < limit.left - 1 ||
      bounds.top < limit.top - 1 ||
      bounds.right > limit.right + 1 ||
      bounds.bottom > limit.bottom + 1
    )
      faults.push(`cut off: ${describeNode(node)}`);
    for (const other of parts.slice(index + 1)) {
      if (node.matches(".portrait") && other.matches(".nameplate") && node.parentNode === other.parentNode)
        continue;
      const otherBounds = other.getBoundingClientRect();
      if (
        Math.min(bounds.right, otherBounds.right) - Math.max(bounds.left, otherBounds.left) > 1 &&
        Math.min(bounds.bottom, otherBounds.bottom) - Math.max(bounds.top, otherBounds.top) > 1
      )
        faults.push(`overlap: ${describeNode(node)} / ${describeNode(other)}`);
    }
  });
  return faults;
};
