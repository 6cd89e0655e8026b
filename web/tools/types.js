// Usage: node types.js SCHEMA. Prints a JSON Schema as TypeScript declarations.
import { compileFromFile } from "json-schema-to-typescript";

console.log(await compileFromFile(process.argv[2], { additionalProperties: false }));
