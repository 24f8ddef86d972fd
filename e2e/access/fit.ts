import { expect, type Locator } from "@playwright/test";

const TARGETS = "a[href], button, input, select, textarea, summary, [role=menuitem]";

/** A row of tabs is made to be swiped along, and a field follows its caret. */
const MAY_SCROLL = "[role=tablist], .xterm *, input, textarea";

/** Nothing scrolls sideways: not the page, nor a pane inside it, where the page's width hides it. */
export async function expectNoOverflow(scope: Locator, what: string): Promise<void> {
  const wide = await scope.evaluate(
    (root, mayScroll) =>
      [document.documentElement, root, ...root.querySelectorAll("*")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .filter(
          (element) =>
            element === document.documentElement ||
            (/auto|scroll/.test(getComputedStyle(element).overflowX) &&
              !element.matches(mayScroll)),
        )
        .map((element) => `${element.scrollWidth} px: ${element.outerHTML.slice(0, 160)}`),
    MAY_SCROLL,
  );
  expect.soft(wide, `what overflows in ${what}`).toEqual([]);
}

/** Each control is 44 px both ways, counting its label. A link within the text is exempt. */
export async function expectFingerSized(scope: Locator, what: string): Promise<void> {
  const small = await scope.evaluate(
    (root, targets) =>
      [...root.querySelectorAll(targets)]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => !control.closest(".xterm, [data-game-text]"))
        .map((control) => control.closest("label") ?? control)
        .filter((target) => getComputedStyle(target).display !== "inline")
        .flatMap((target) => {
          const { width, height } = target.getBoundingClientRect();
          const name = target.ariaLabel ?? (target.textContent || target.outerHTML.slice(0, 120));
          const hidden = width <= 1;
          return hidden || Math.min(width, height) > 43.5 ? [] : [`${name}: ${width}x${height}`];
        }),
    TARGETS,
  );
  expect.soft(small, `small targets in ${what}`).toEqual([]);
}
