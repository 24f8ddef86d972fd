import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { bookOf, group, rule, startInline, trigger } from "../testing/rules";
import { createJobHandler, type Job, type JobReply } from "./jobs";
import { escapeRegex } from "./pattern";
import { requiredLiterals } from "./required-literals";
import { Watchdog, type StartWorker } from "./watchdog";

const textOf = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((all) => all.join(""));

async function capturesOf(pattern: string, more: Parameters<typeof trigger>[2], line: string) {
  const book = bookOf([
    group([trigger(pattern, "x", more), rule("variable", { name: "foe", value: "r.t" })]),
  ]);
  return (await book.triggers.match([line]))[0]?.[0]?.found[0]?.captures;
}

describe("patterns", () => {
  it.each([
    ["(a*", {}, "x (a* y", ["(a*"]],
    ["Rat", {}, "a rat", undefined],
    ["ÑANDÚ", { ignoreCase: true }, "un ñandú", ["ñandú"]],
    ["\\* * 1*", { match: "wildcard" }, "* a 12", ["* a 12", "a", "2"]],
    ["${foe} dies", {}, "The r.t dies", ["r.t dies"]],
    ["${foe} dies", {}, "The rat dies", undefined],
    ["${unset}", {}, "anything", undefined],
    ["^(\\p{L}+)(!)?$", { match: "regex" }, "Grün", ["Grün", "Grün", ""]],
    ["(", { match: "regex" }, "(", undefined],
  ] as const)("%j %j on %j", async (pattern, more, line, captures) => {
    expect(await capturesOf(pattern, more, line)).toEqual(captures);
  });

  it("gives a wildcard the captures of the lazy expression that it stands for", async () => {
    const patterns = textOf("a", "b", "1", "*", "*", ".").filter(Boolean);
    await fc.assert(
      fc.asyncProperty(patterns, textOf("a", "b", "1", "."), async (pattern, line) => {
        const lazy = new RegExp(`^${pattern.split("*").map(escapeRegex).join("(.*?)")}$`).exec(
          line,
        );
        expect(await capturesOf(pattern, { match: "wildcard" }, line)).toEqual(
          lazy ? [...lazy] : undefined,
        );
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ["^(\\w+) tells you '(.*)'$", [" tells you '"]],
    ["You (?:are hungry|feel thirsty)", ["are hungry", "feel thirsty"]],
    ["colou?r\\x41\\.", ["colo"]],
    ["(?!never seen)ab(maybe not)?", ["ab"]],
    ["abc|\\d", ["abc", ""]],
  ])("finds what %j needs", (source, literals) => {
    expect(requiredLiterals(source)).toEqual(literals);
  });

  it("never filters out a line that the expression matches", async () => {
    const atom = fc.constantFrom(
      "abab",
      "b",
      "A",
      "\\x61",
      "[a|)]",
      "\\.",
      ".",
      "\\b",
      "(ab|ba)",
      "(?:abba|)",
      "(?!bb)",
      "(?<=a)",
      "|",
    );
    const quantified = fc
      .tuple(atom, fc.constantFrom("", "", "?", "*", "+", "{0,2}", "{2}"))
      .map(([part, times]) => (/^(\||\\b|\(\?[!<])/.test(part) ? part : part + times));
    const sources = fc
      .array(quantified, { minLength: 1, maxLength: 4 })
      .map((parts) => parts.join(""));
    await fc.assert(
      fc.asyncProperty(
        sources,
        textOf("a", "b", "ab", "ba", "A", "."),
        fc.boolean(),
        async (source, line, ignoreCase) => {
          const found = await capturesOf(source, { match: "regex", ignoreCase }, line);
          expect(found?.[0]).toBe(new RegExp(source, ignoreCase ? "i" : "").exec(line)?.[0]);
        },
      ),
      { numRuns: 1000 },
    );
  });

  it("keeps the rules' order, whichever of them went to the worker", async () => {
    const rules = [
      trigger("r.t", "1", { match: "regex" }),
      trigger("rat", "2"),
      trigger("^a", "3", { match: "regex" }),
    ];
    const hits = await bookOf([group(rules)]).triggers.match(["no", undefined, "a rat"]);
    expect([...hits].map((own) => own?.map(({ rule }) => rule))).toEqual([
      undefined,
      undefined,
      rules,
    ]);
  });
});

describe("slow patterns", () => {
  afterEach(() => void vi.useRealTimers());
  const job = (source: string, lines = [0]): Job => ({
    pattern: { source, flags: "dg", every: false, risky: true },
    lines,
  });

  it("names the one that hangs, and still answers for the others", async () => {
    vi.useFakeTimers();
    let ended = 0;
    const hanging: StartWorker = (onReply, onFailure) => ({
      terminate: () => ended++,
      postMessage(request) {
        const at = request.jobs.findIndex(({ pattern }) => pattern.source === "hang");
        if (at === -1) startInline(onReply, onFailure).postMessage(request);
        else
          queueMicrotask(() => onReply({ type: "progress", job: request.traced ? at : undefined }));
      },
    });
    const results = new Watchdog(hanging, () => {}).run(["ab"], [job("a"), job("hang"), job("c")]);
    await vi.runAllTimersAsync();
    expect(await results).toMatchObject([[[0, [{ captures: ["a"] }]]], "slow", []]);
    expect(ended).toBe(2);
  });

  it.each([
    ["is always slow", () => 100, "slow"],
    ["was held up once", (call: number) => (call === 5 ? 60_000 : 0), []],
  ])("judges one that %s", (_case, step, verdict) => {
    let [time, calls] = [0, 0];
    const replies: JobReply[] = [];
    const handle = createJobHandler(
      (reply) => replies.push(reply),
      () => (time += step(calls++)),
    );
    handle({ texts: ["a"], jobs: [job("b", Array(50).fill(0))], traced: false });
    expect(replies.at(-1)).toEqual({ type: "done", results: [verdict] });
  });

  it("says once that there is no worker, and lets the lines through", async () => {
    const told = vi.fn();
    const missing: StartWorker = (_onReply, onFailure) => ({
      postMessage: () => queueMicrotask(onFailure),
      terminate() {},
    });
    const watchdog = new Watchdog(missing, told);
    expect([await watchdog.run(["a"], [job("a")]), await watchdog.run(["a"], [job("a")])]).toEqual([
      [[]],
      [[]],
    ]);
    expect(told).toHaveBeenCalledOnce();
  });
});
