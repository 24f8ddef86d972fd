import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

const POSTGRES = "/usr/lib/postgresql";
const postgresFolders = existsSync(POSTGRES)
  ? readdirSync(POSTGRES).map((version) => path.join(POSTGRES, version, "bin"))
  : [];

/** The outside programs of the tests: their Debian packages, and where those hide them from PATH. */
export const PROGRAMS = {
  chromium: {
    debian: "chromium",
    setting: "CHROMIUM_PATH",
    names: ["chromium", "chromium-browser", "google-chrome"],
  },
  "tinymux-install": { debian: "tinymux", folders: ["/usr/games"] },
  nginx: { debian: "nginx-light", folders: ["/usr/sbin"] },
  initdb: { debian: "postgresql", folders: postgresFolders },
  "redis-server": { debian: "redis-server", names: ["redis-server", "valkey-server"] },
  openssl: { debian: "openssl" },
};

/** The full path of a program, or undefined when it is not installed. */
export function findProgram(name) {
  const { setting, names = [name], folders = [] } = PROGRAMS[name] ?? {};
  if (setting && process.env[setting]) return process.env[setting];
  return [...(process.env.PATH ?? "").split(path.delimiter), ...folders]
    .flatMap((folder) => names.map((file) => path.join(folder, file)))
    .find((file) => existsSync(file));
}

/** For a suite to skip on: says so when the program is missing, and throws under CI. */
export function lacksProgram(name) {
  if (findProgram(name)) return false;
  const sentence = `${name} is not installed (Debian's package is ${PROGRAMS[name]?.debian ?? name})`;
  if (process.env.CI) throw new Error(`${sentence}, and CI skips nothing.`);
  console.warn(`${sentence}, so the tests that need it are skipped.`);
  return true;
}
