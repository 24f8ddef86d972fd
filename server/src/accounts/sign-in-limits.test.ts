import { expect, it } from "vitest";
import { outageOf } from "../outage";
import { startTinyServer } from "../testing/tiny-world";
import { SignInLimits } from "./sign-in-limits";

const wrong = async () => false;
const right = async () => true;

async function allowedOf(count: number, attempt: (index: number) => Promise<unknown>) {
  const results = await Promise.allSettled(
    Array.from({ length: count }, (_, index) => attempt(index)),
  );
  return results.filter(({ status }) => status === "fulfilled").length;
}

it("stops guesses at one account, even sent all at once, and leaves its owner a way in", async () => {
  const limits = new SignInLimits({ maxPerAddress: 0 });
  expect(await allowedOf(50, () => limits.guess("mira", "192.0.2.1", wrong))).toBe(10);
  await expect(limits.guess("MIRA", "192.0.2.1", right)).rejects.toMatchObject({ status: 429 });
  expect(await limits.guess("mira", "192.0.2.2", right)).toBe(true);
});

it("stops guesses at one account from many addresses, and at many from one IPv6 network", async () => {
  const limits = new SignInLimits({ maxPerAddress: 20 });
  expect(await allowedOf(200, (index) => limits.guess("mira", `192.0.2.${index}`, wrong))).toBe(
    100,
  );
  expect(
    await allowedOf(200, (index) => limits.guess(`a${index}`, `2001:db8::${index}`, wrong)),
  ).toBe(60);
});

it("does not count a right password", async () => {
  const limits = new SignInLimits({ maxPerAddress: 1 });
  for (let count = 0; count < 120; count++)
    expect(await limits.guess("mira", "192.0.2.1", right)).toBe(true);
});

it.each([
  [20, 60],
  [0, 200],
])(
  "with --max-per-address %i lets one address make %i of 200 accounts",
  async (maxPerAddress, allowed) => {
    const limits = new SignInLimits({ maxPerAddress });
    expect(await allowedOf(200, () => limits.newAccount("192.0.2.1"))).toBe(allowed);
  },
);

it("reports an outage when the shared counts are away", async () => {
  const away = () => Promise.reject(new Error("Connection is closed."));
  const limits = new SignInLimits({
    maxPerAddress: 1,
    createLimiter: () => ({ consume: away, reward: away }),
  });
  expect(outageOf(await limits.newAccount("192.0.2.1").catch((error) => error))?.code).toBe(
    "UNAVAILABLE",
  );
});

it("answers 429 with the time to wait", async () => {
  const browser = (await startTinyServer()).browser();
  const guess = () => browser.post("/auth/login", { username: "mira", password: "a guess" });
  await allowedOf(10, guess);
  const { status, headers } = await guess();
  expect(status).toBe(429);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
});
