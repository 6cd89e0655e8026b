// Usage: node pack.js [--stdlib=ZIP] DIRECTORY SCRIPT FUNCTION [WHEEL...]. Calls a Python function with
// DIRECTORY as /work, after micropip installs the wheels in /work/installed. ZIP replaces the standard library.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadPyodide } from "pyodide";

const { values, positionals } = parseArgs({
  options: { stdlib: { type: "string" } },
  allowPositionals: true,
});
const [workDirectory, script, functionName, ...wheels] = positionals;
// By default Pyodide parses its directory from a stack trace, which fails if the path has brackets.
const indexURL = fileURLToPath(new URL(".", import.meta.resolve("pyodide")));

async function startInterpreter() {
  // Bytecode without column numbers is much smaller, and a traceback still has its lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, env, stdLibURL: values.stdlib });
  pyodide.mountNodeFS("/work", workDirectory);
  return pyodide;
}

// A separate interpreter, so that micropip's imports are not packed as the game's.
if (wheels.length) {
  const installer = await startInterpreter();
  for (const wheel of wheels) installer.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
  await installer.runPythonAsync(`
import glob, shutil, site, zipfile
[micropip_wheel] = glob.glob("/tmp/micropip*.whl")
zipfile.ZipFile(micropip_wheel).extractall(site.getsitepackages()[0])
import micropip
await micropip.install([f"emfs:{w}" for w in glob.glob("/tmp/*.whl") if w != micropip_wheel], deps=False)
shutil.copytree(site.getsitepackages()[0], "/work/installed")`);
}
const pyodide = await startInterpreter();
writeFileSync(`${workDirectory}/boot-modules.txt`, pyodide.runPython("import sys; ' '.join(sys.modules)"));
pyodide.runPython(`${readFileSync(script, "utf8")}\n${functionName}()`);
