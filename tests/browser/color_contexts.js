// Collects in `window.uncheckedText` one text element for each color context that is not in `checkedContexts`.
// A context is every computed style that the contrast of the text depends on. Returns the new contexts.
window.findUncheckedText = (checkedContexts) => {
  const describeLayers = (element) => {
    if (!element) return "";
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const layer = `${element.localName}.${element.getAttribute("class")} ${backgroundColor} ${opacity}`;
    return `${layer} ${backgroundImage.slice(0, 200)}/${describeLayers(element.parentElement)}`;
  };
  const hasText = (element) =>
    element.matches("select, textarea") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const root = document.querySelector("dialog[open]") ?? document.body;
  const elementsByContext = new Map();
  for (const element of root.querySelectorAll("*")) {
    if (!hasText(element) || !element.checkVisibility()) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const isDisabled = Boolean(element.closest("[aria-disabled=true], :disabled"));
    const context = `${color} ${fontSize} ${fontWeight} ${isDisabled} ${describeLayers(element)}`;
    // axe-core skips text that has only symbols or one character, so the longest text represents a context.
    if (element.textContent.length > (elementsByContext.get(context)?.textContent.length ?? -1))
      elementsByContext.set(context, element);
  }
  for (const context of checkedContexts) elementsByContext.delete(context);
  window.uncheckedText = [...elementsByContext.values()];
  return [...elementsByContext.keys()];
};
