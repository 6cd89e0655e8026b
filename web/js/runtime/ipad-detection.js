// Pyodide's iOS crash workaround detects an iPad by `maxTouchPoints`, which a worker does not have.
// Safari on a Mac is indistinguishable here, and only takes the slower, safe path.
if (navigator.platform === "MacIntel" && !navigator.userAgent.includes("Chrome/"))
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
