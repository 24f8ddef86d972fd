import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

function nearestPackage(folder: string): string {
  const parent = path.dirname(folder);
  const found = existsSync(path.join(folder, "package.json")) || parent === folder;
  return found ? folder : nearestPackage(parent);
}

const thisFile = fileURLToPath(import.meta.url);
const ownPackage = nearestPackage(path.dirname(thisFile));
// From source the nearest package is the `server` workspace. From the bundle it is the root.
const fromSource = thisFile.endsWith(".ts");

export const packageRoot = fromSource ? path.dirname(ownPackage) : ownPackage;

export const distDir = path.join(packageRoot, "dist");

export const defaultPackDir = path.join(fromSource ? ownPackage : distDir, "packs", "low-water");
