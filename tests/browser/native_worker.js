// Replaces web/js/runtime/worker.js in tests: the same messages, answered by native_backend.py.
const APP_URL = `$backend_url${crypto.randomUUID()}`;

self.onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    if (!("assets" in data)) return; // only the start message needs an answer
    postMessage({ archiveStatus: "ready" });
    postMessage({ hasAllArchives: true });
    postMessage({ started: true });
    return;
  }
  const response = await fetch(APP_URL, { method: "POST", body: data });
  const { message, stderr } = await response.json();
  if (stderr) console.error(stderr);
  postMessage(message);
};
