const VITAL_WORDS = new Set(
  "h hp hps hit hits health life m ma mn mp mana v mv mvs move moves e ep end w wp s sp st sta stamina g gp gold x xp exp tnl lv lvl level".split(
    " ",
  ),
);

/** The words that a prompt has beside its vitals. Two prompts with the same gist are repeats. */
export function gistOf(prompt: string): string {
  const words = prompt.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
  const givesVitals =
    /\d/.test(prompt) && words.some((word) => VITAL_WORDS.has(word)) && !prompt.includes("?");
  return words
    .filter((word) => !givesVitals || !(VITAL_WORDS.has(word) || /^\d/.test(word)))
    .join(" ");
}

/** Whether unfinished text looks like a question, rather than a line that lag has cut short. */
export function looksFinished(text: string): boolean {
  return /[:>?\])»#$.!：？。-]\s*$/.test(text);
}

/** What is left to say of a line whose start has been said, from the start of the word that was cut. */
export function unsaidPart(text: string, said: string): string {
  if (said === "" || !text.startsWith(said)) return text;
  const rest = text.slice(said.length);
  const cut = /^[a-z]/i.test(rest) ? /[a-z]{0,30}$/i.exec(said)?.[0] : "";
  return (cut ?? "") + rest;
}
