// The crafting panel: a plugin like any other, and the example in docs/plugins.md.
import type { PackageData, Recipe } from "@maid/shared/protocol";
import type { ClientPlugin, PluginAPI, Translate } from "./plugin-api";

const TEXTS = {
  en: {
    title: "Crafting",
    none: "You know no recipes yet.",
    make: "Make",
    makeNamed: "Make {{name}}",
    ingredient: "{{name}}: {{held}} of {{required}}",
    station: "At {{station}}",
    working: "Making {{name}}",
  },
  es: {
    title: "Artesanía",
    none: "Aún no conoces ninguna receta.",
    make: "Hacer",
    makeNamed: "Hacer {{name}}",
    ingredient: "{{name}}: {{held}} de {{required}}",
    station: "En {{station}}",
    working: "Haciendo {{name}}",
  },
};

/** The game's words go in as text, never as HTML. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function drawRecipe(recipe: Recipe, t: Translate): HTMLElement {
  const button = element("button", t("make"));
  button.setAttribute("aria-label", t("makeNamed", { name: recipe.name }));
  button.setAttribute("aria-disabled", String(!recipe.ready));
  button.dataset.command = recipe.command;

  const needs = recipe.ingredients.map(({ name, held, required }) => {
    const item = element("li", t("ingredient", { name, held, required }));
    if (held >= required) item.style.color = "var(--color-success)";
    return item;
  });
  if (recipe.station) needs.push(element("li", t("station", { station: recipe.station })));
  return element(
    "article",
    element("header", element("h3", recipe.name), button),
    element("ul", ...needs),
  );
}

function showCrafting(api: PluginAPI): void {
  const t = api.addTexts(TEXTS);
  const list = element("div");
  const progress = element("progress");
  let recipes: Recipe[] = [];
  progress.hidden = true;

  const draw = (): void => {
    const focused = [...list.querySelectorAll("button")].findIndex(
      (button) => button === document.activeElement,
    );
    list.replaceChildren(
      ...(recipes.length > 0
        ? recipes.map((recipe) => drawRecipe(recipe, t))
        : [element("p", t("none"))]),
    );
    // Drawing again must not throw a keyboard's focus out of the panel.
    list.querySelectorAll("button")[focused]?.focus();
  };

  api.subscribe("gmcp:Craft.Recipe", (data) => {
    recipes = (data as PackageData<"Craft.Recipe">).recipes;
    draw();
  });
  api.subscribe("gmcp:Craft.Progress", (data) => {
    const { state, recipeId, progress: share = 0 } = data as PackageData<"Craft.Progress">;
    const name = recipes.find(({ id }) => id === recipeId)?.name ?? "";
    progress.setAttribute("aria-label", t("working", { name }));
    progress.hidden = state !== "working";
    progress.value = share;
  });
  api.registerPanel({
    id: "recipes",
    title: () => t("title"),
    side: "left",
    render(container) {
      draw();
      container.append(progress, list);
    },
  });
}

const crafting: ClientPlugin = {
  manifest: {
    id: "crafting",
    name: "Crafting",
    version: "1.0.0",
    author: "MAID",
    description: "Shows the recipes that you know and what they need, and makes one with a click.",
    permissions: ["read:gmcp:Craft", "send:commands"],
  },
  onLoad: showCrafting,
};

export default crafting;
