import type { Dialect } from "../dialect";
import { aardwolf } from "./aardwolf";
import { coffeemud } from "./coffeemud";
import { discworld } from "./discworld";
import { evennia } from "./evennia";
import { generic } from "./generic";
import { gomud } from "./gomud";
import { ironRealms } from "./iron-realms";
import { maid } from "./maid";
import { msdp } from "./msdp";
import { mume } from "./mume";

/** The surest signs first: a link moves up this list as it learns more, and never down. */
export const DIALECTS: readonly Dialect[] = [
  coffeemud,
  gomud,
  mume,
  discworld,
  ironRealms,
  aardwolf,
  evennia,
  maid,
  msdp,
  generic,
];
