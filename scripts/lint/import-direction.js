import path from "node:path";

const root = path.resolve(import.meta.dirname, "../..");
const PROTOCOL = "shared_frontend/src/protocol";

/**
 * Each folder, with the folders beside it that it may import. A `*` stands for each subfolder on
 * its own, so that one feature cannot import another. Files that are in no layer are open to all.
 */
const LAYERS = {
  "server/src": {
    storage: [],
    "games/*": ["games/text", "games/dialects"],
    sessions: [],
    gateway: ["sessions"],
    cluster: ["sessions", "gateway"],
    http: [],
    accounts: ["storage", "http", "sessions", "gateway"],
    admin: ["storage", "http", "sessions", "gateway", "accounts"],
    cli: "any",
  },
  "player_frontend/src": {
    lib: [],
    connection: ["lib"],
    stores: ["lib", "connection"],
    registry: ["lib", "connection", "stores"],
    components: ["lib", "connection", "stores", "registry"],
    "features/*": ["lib", "connection", "stores", "registry", "components"],
    app: "any",
  },
};

function layerOf(file) {
  for (const [base, layers] of Object.entries(LAYERS)) {
    if (!file.startsWith(`${base}/`)) continue;
    const [first, second, ...rest] = file.slice(base.length + 1).split("/");
    if (first in layers) return { name: first, may: layers[first] };
    if (`${first}/*` in layers && (rest.length > 0 || first === "features")) {
      return { name: `${first}/${second}`, may: layers[`${first}/*`] };
    }
  }
  return undefined;
}

/** Why `file` may not import `source`, or undefined when it may. */
export function refuseImport(file, source) {
  if (!source.startsWith(".")) {
    if (file.startsWith(PROTOCOL) && source !== "zod/mini") {
      return "The protocol runs in browsers and on the server, so it imports only zod/mini.";
    }
    if (file.startsWith("server/") && /^@maid\/(?!shared\/protocol$)/.test(source)) {
      return "The server imports only @maid/shared/protocol.";
    }
    if (/_frontend\/src\//.test(file) && source === "zod") {
      return "Full zod breaks the CSP and the size budget. Use zod/mini.";
    }
    return undefined;
  }
  const target = path.posix.join(path.posix.dirname(file), source);
  if (target === "package.json") return undefined;
  if (target.split("/")[0] !== file.split("/")[0]) {
    return "Reach another workspace by its package name.";
  }
  if (file.startsWith(PROTOCOL) && !target.startsWith(PROTOCOL)) {
    return "The protocol imports nothing from the rest of @maid/shared.";
  }
  const from = layerOf(file);
  const to = layerOf(target);
  if (!from || !to || from.may === "any") return undefined;
  if (from.name === to.name || from.may.includes(to.name)) return undefined;
  return `Imports run one way: ${from.name} may not import ${to.name}.`;
}

export const importDirection = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const file = path.relative(root, context.filename).replaceAll(path.sep, "/");
    const check = ({ source }) => {
      if (typeof source?.value !== "string") return;
      const message = refuseImport(file, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
