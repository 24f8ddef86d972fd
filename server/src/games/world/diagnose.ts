import type { Diagnosis } from "../game";
import type { LoadResult } from "./pack/load-pack";

export function diagnosePack({ pack, faults }: LoadResult): Diagnosis {
  const topic = "Pack";
  if (!pack) {
    return { playable: false, findings: faults.map((text) => ({ level: "fault", topic, text })) };
  }
  const text = `${pack.manifest.name} has no faults (rooms ${pack.rooms.size}, quests ${pack.quests.size}).`;
  return { playable: true, findings: [{ level: "good", topic, text }] };
}
