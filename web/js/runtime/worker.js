// The Web Worker: starts Pyodide and relays commands to Python. It contains no game logic.
import "./ipad-detection.js"; // must precede Pyodide, which detects the platform on import
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { AssetLoader, readBytes } from "./asset-loader.js";

/**
 * @import {Asset} from "./build-info.js"
 * @import {ArchiveStatus} from "./asset-loader.js"
 * @typedef {{assets: Record<string, Asset>, scope: string | null}} StartMessage
 * @typedef {{downloaded: number} | {started: true} | {archiveStatus: ArchiveStatus} | {hasAllArchives: true}
 *   | {reply: string | undefined} | {failure: string, traceback: string}} WorkerMessage
 *   `reply` is undefined if the command needs the deferred archives
 */

const RUNTIME_BASE_URL = "https://runtime.invalid/"; // never requested: `fetch` is answered from the assets
const START_SCRIPT = `
import gc, sys, zipimport
sys.path.append("/lib/euchre.zip")
archive = zipimport.zipimporter("/lib/euchre.zip")
from dataclass_cache import load_cache
load_cache(archive.get_data("dataclass-cache.marshal"))
from euchre.app.browser import WorkerRuntime
gc.freeze()
gc.enable()
WorkerRuntime({
    "/lib/late": archive.get_data("late-modules.txt").decode(),
    "/lib/small-tables": "euchre.bots.hard.networks.small_tables",
}).handle_command`;
const SMALL_TABLES_ARCHIVE = "late-small-tables.zip"; // the weights for three and two players, loaded last

/** @type {(command: string) => string | undefined} */
let handleCommand;
/** @type {(() => void) | undefined} */
let onFirstReply;
/** @type {ArchiveStatus | undefined} */
let lastArchiveStatus;
/** @type {ArchiveStatus} */
let smallTablesStatus = "downloading";

/** @param {WorkerMessage} message */
const postWorkerMessage = (message) => postMessage(message);

/**
 * Posts the download status of the deferred archives to the page, if it has changed.
 * @param {ArchiveStatus} archiveStatus
 */
function postArchiveStatus(archiveStatus) {
  if (archiveStatus !== lastArchiveStatus) postWorkerMessage({ archiveStatus });
  lastArchiveStatus = archiveStatus;
}

/**
 * Posts `error` to the page. A Python error's message is its traceback, whose last line is the cause.
 * @param {unknown} error
 */
function postFailure(error) {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  const traceback = stack?.includes(message) ? stack : `${message}\n${stack}`;
  postWorkerMessage({ failure: message.trim().split("\n").at(-1) || "The game stopped.", traceback });
}

/**
 * Loads Pyodide, patching `fetch` so that its runtime comes from the responses in `files`.
 * @param {Record<string, Promise<Response>>} files
 */
function startPyodide(files) {
  const networkFetch = fetch.bind(self);
  self.fetch = (url, options) =>
    String(url).startsWith(RUNTIME_BASE_URL)
      ? files[String(url).slice(RUNTIME_BASE_URL.length)]
      : networkFetch(url, options);
  // Pyodide only logs a file that fails to load, and then never resolves.
  Promise.all(Object.values(files)).catch(postFailure);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => {
    const result = instantiate(...args);
    result.catch(postFailure);
    return result;
  };
  const lockFileContents = JSON.stringify({ info, packages: {} });
  return loadPyodide({
    indexURL: RUNTIME_BASE_URL,
    lockFileContents,
    env: { PYTHONNOUSERSITE: "1" }, // a search for `usercustomize` would record the next archive as absent
    // The interpreter is compiled and initialized while the modules that Pyodide imports are downloading.
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      const archive = await files["boot-libraries.zip"].then(readBytes);
      module.FS.writeFile("/lib/boot-libraries.zip", archive, { canOwn: true });
      return module;
    },
  });
}

/**
 * Downloads the startup `assets`, reporting progress, and starts Pyodide and the Python app.
 * @param {StartMessage} message
 */
async function startPython({ assets, scope }) {
  const loader = new AssetLoader(scope);
  const startupAssets = Object.entries(assets).filter(([name]) => !name.startsWith("late-"));
  const deferredAssets = Object.entries(assets).filter(
    ([name]) => name.startsWith("late-") && name !== SMALL_TABLES_ARCHIVE,
  );
  const files = loader.loadSequentially(startupAssets, (downloaded) => postWorkerMessage({ downloaded }));
  const [pyodide, appArchive, ...localArchives] = await Promise.all([
    startPyodide(files),
    files["euchre.zip"].then(readBytes),
    ...deferredAssets.map(([, asset]) =>
      loader.loadLocal(asset).then((response) => response && readBytes(response)),
    ),
  ]);
  Object.assign(self, { pyodide }); // for the console, and the benchmarks
  pyodide.FS.writeFile("/lib/euchre.zip", appArchive, { canOwn: true });
  handleCommand = pyodide.runPython(START_SCRIPT);

  /** Downloads the deferred archives, writes them to `/lib/late` and posts the status "ready". */
  async function installDeferredArchives() {
    /** @type {Record<string, Uint8Array>} */
    const archives = {};
    for (const [index, [name, asset]] of deferredAssets.entries())
      archives[name] = localArchives[index] ?? (await loader.downloadWithBackoff(asset, postArchiveStatus));
    await loader.waitForCacheWrites();
    pyodide.FS.mkdir("/lib/late");
    for (const [name, bytes] of Object.entries(archives))
      pyodide.FS.writeFile(`/lib/late/${name}`, bytes, { canOwn: true });
    postArchiveStatus("ready");
  }

  /** Writes the small tables' archive to `/lib/small-tables`. Its status shows only once a command needs it. */
  async function installSmallTables() {
    const asset = assets[SMALL_TABLES_ARCHIVE];
    const response = await loader.loadLocal(asset);
    const bytes = response
      ? await readBytes(response)
      : await loader.downloadWithBackoff(asset, (status) => {
          smallTablesStatus = status;
          if (lastArchiveStatus !== "ready") postArchiveStatus(status);
        });
    await loader.waitForCacheWrites();
    pyodide.FS.mkdir("/lib/small-tables");
    pyodide.FS.writeFile(`/lib/small-tables/${SMALL_TABLES_ARCHIVE}`, bytes, { canOwn: true });
    postArchiveStatus("ready");
    postWorkerMessage({ hasAllArchives: true });
  }

  const isLocal = localArchives.every(Boolean);
  if (isLocal) await installDeferredArchives();
  onFirstReply = () =>
    (isLocal ? installSmallTables() : installDeferredArchives().then(installSmallTables)).catch(postFailure);
}

/** @param {MessageEvent<StartMessage | {online: true} | string>} message */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      const reply = handleCommand(data);
      if (!reply && lastArchiveStatus === "ready") postArchiveStatus(smallTablesStatus);
      postWorkerMessage({ reply });
      onFirstReply?.();
      onFirstReply = undefined;
    } else if ("online" in data) {
      self.dispatchEvent(new Event("online"));
    } else {
      postWorkerMessage({ downloaded: 0 });
      await startPython(data);
      postWorkerMessage({ started: true });
    }
  } catch (error) {
    postFailure(error);
  }
};
