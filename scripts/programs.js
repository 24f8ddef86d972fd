// Installs the outside programs that the browser and cluster tests drive, where it can do so unasked.
import { findProgram, PROGRAMS } from "./find-program.js";
import { run } from "./project.js";

const missing = Object.keys(PROGRAMS).filter((name) => !findProgram(name));

if (missing.length > 0 && process.getuid?.() === 0 && findProgram("apt-get")) {
  const packages = missing.map((name) => PROGRAMS[name].debian);
  console.log(`Installing ${packages.join(", ")}...`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-qq", "-y", "--no-install-recommends", ...packages], env);
}

// With no Chromium of the system's, Playwright keeps one of its own.
if (!findProgram("chromium")) run("npx", ["playwright", "install", "chromium"]);
