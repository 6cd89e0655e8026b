// Modules that the build supplies.
declare module "catalog" {
  const catalog: import("./models.js").Catalog;
  export default catalog;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
