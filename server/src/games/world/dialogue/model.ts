import type { Logger } from "pino";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import type { Question, Voice } from "../engine/state";

export interface ModelOptions {
  /** Of an OpenAI-compatible service: what comes before `/chat/completions`. */
  url: string;
  model: string;
  key?: string;
  timeoutMs: number;
  answersPerHour: number;
}

const MAX_TOKENS = 200;
const MAX_RESPONSE_BYTES = 256 * 1024;
/** Guests are free to make, so a budget for each does not by itself bound the service's load. */
const MOST_AT_ONCE = 16;

const completionSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string() }) })),
});

async function readBody(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) throw new Error("its answer is too long");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** @throws whatever goes wrong, with a reason that quotes neither the player nor the model. */
async function askModel(options: ModelOptions, question: Question): Promise<string> {
  const messages = [
    { role: "system", content: question.briefing },
    ...question.memory.flatMap(({ asked, answer }) => [
      { role: "user", content: asked },
      { role: "assistant", content: answer },
    ]),
    { role: "user", content: question.asked },
  ];
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new Error("it took too long")), options.timeoutMs);
  question.signal.addEventListener("abort", () => limit.abort());
  try {
    question.signal.throwIfAborted();
    const url = new URL(options.url);
    url.pathname = url.pathname.replace(/\/*$/, "/chat/completions");
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        ...(options.key && { authorization: `Bearer ${options.key}` }),
      },
      body: JSON.stringify({ model: options.model, messages, max_tokens: MAX_TOKENS }),
      signal: limit.signal,
      redirect: "error",
    });
    const body = await readBody(response);
    if (!response.ok) throw new Error(`it answered with status ${response.status}`);
    return speechIn(body);
  } finally {
    clearTimeout(timer);
  }
}

function speechIn(body: string): string {
  try {
    const content = completionSchema.parse(JSON.parse(body)).choices[0]?.message.content ?? "";
    // Reasoning models think aloud first, and many models put speech in quotation marks.
    return content
      .replace(/<think>[^]*?(<\/think>|$)/g, "")
      .trim()
      .replace(/^"([^"]*)"$/, "$1");
  } catch {
    throw new Error("its answer is not a chat completion");
  }
}

export function modelVoice(options: ModelOptions, log: Logger): Voice {
  const budgets = new RateLimiterMemory({ points: options.answersPerHour, duration: 3600 });
  let underWay = 0;

  async function answer(question: Question): Promise<string | undefined> {
    const { consumedPoints } = await budgets.penalty(question.characterId);
    if (consumedPoints > options.answersPerHour) return undefined;
    try {
      return await askModel(options, question);
    } catch (error) {
      const reason = error instanceof Error ? error.message : "unknown";
      if (!question.signal.aborted) log.warn({ reason }, "The model failed, so topics answered.");
      return undefined;
    }
  }

  return (question) => {
    if (underWay >= MOST_AT_ONCE) return undefined;
    underWay += 1;
    return answer(question).finally(() => (underWay -= 1));
  };
}
