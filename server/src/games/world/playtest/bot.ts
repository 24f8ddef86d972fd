import { defined, definedOrFirst, type ItemDef, type Pack } from "../pack/pack";
import { cheapest, Planner, type Experience, type Move } from "./planner";
import { Senses } from "./senses";

const HURT = 0.45;
const CURES_TO_CARRY = 4;

function merit({ bonus }: ItemDef): number {
  return bonus.attack * 2 + bonus.defence + bonus.hp / 5;
}

/**
 * Plays as someone would who had read the pack: by typed commands, knowing of the game only what
 * its packages say. It does the nearest part of any quest, and then goes sightseeing.
 */
export class Bot {
  readonly senses = new Senses();
  private readonly experience: Experience = {
    defeats: new Map(),
    exhausted: new Set(),
    keys: new Set(),
  };
  /** Purchases that were tried and did not arrive, such as those too heavy to carry. */
  private readonly refused = new Set<string>();
  private lastFight: { room?: string; kind: string } | undefined;
  private previous: { move: Move; coins?: number } = { move: undefined };
  deaths = 0;
  /** True once nothing is left that it can find a way to do. */
  finished = false;

  constructor(
    private readonly pack: Pack,
    private readonly classId: string,
    private readonly sightsees = true,
  ) {}

  nextMove(): Move {
    this.learn();
    const move = this.decide();
    this.previous = { move, coins: this.senses.vitals.coins };
    return move;
  }

  private learn(): void {
    const { vitals, room, inventory, foe } = this.senses;
    // It never flees, so only death takes it from the scene of a fight.
    if (this.lastFight && this.lastFight.room !== room.id) {
      const { defeats } = this.experience;
      defeats.set(this.lastFight.kind, (defeats.get(this.lastFight.kind) ?? 0) + 1);
      this.deaths += 1;
    }
    const [kind] = foe?.split(".") ?? [];
    this.lastFight = kind ? { room: room.id, kind } : undefined;
    const { move, coins } = this.previous;
    if (move?.startsWith("buy ") && coins === vitals.coins) this.refused.add(move);
    for (const id of inventory.keys()) {
      if (defined(this.pack.items, id).type === "key") this.experience.keys.add(id);
    }
  }

  private decide(): Move {
    const { senses, pack } = this;
    if (senses.foe) return this.previous.move ? undefined : this.tactic();
    if (senses.crafting || (this.previous.move === "rest" && senses.health < 1)) return undefined;
    const errand = this.dress() ?? this.shop();
    if (errand) return errand;
    const planner = new Planner(pack, senses, this.experience);
    const unseen = this.sightsees
      ? [...pack.rooms.keys()].filter((id) => !senses.visited.has(id))
      : [];
    const plan =
      cheapest([...pack.quests.values()].map((quest) => planner.advance(quest))) ??
      cheapest(unseen.map((id) => planner.at(id, () => undefined)));
    this.finished = !plan;
    return plan?.move;
  }

  /** What it carries, but for what a quest may yet ask it to hand over. */
  private spare(): ItemDef[] {
    const wanted = [...this.pack.quests.values()]
      .filter(({ id }) => !this.senses.hasFinished(id))
      .flatMap(({ objectives }) => objectives.map(({ id }) => id));
    return [...this.senses.inventory.keys()]
      .filter((id) => !wanted.includes(`collect:${id}`))
      .map((id) => defined(this.pack.items, id));
  }

  private tactic(): Move {
    const { vitals, health } = this.senses;
    const [cure] = this.spare()
      .filter(({ use }) => use?.hp)
      .sort((a, b) => (b.use?.hp ?? 0) - (a.use?.hp ?? 0));
    if (health < HURT && cure) return `use ${cure.id}`;
    const { level = 1, mp = 0, sp = 0 } = vitals;
    return definedOrFirst(this.pack.classes, this.classId)
      .skills.map((id) => defined(this.pack.skills, id))
      .filter((skill) => skill.level <= level && skill.mp <= mp && skill.sp <= sp)
      .find((skill) => (health < HURT ? skill.heal > 0 : skill.power > 0))?.id;
  }

  private isUpgrade(item: ItemDef): boolean {
    const current = this.senses.equipment.find(({ slot }) => slot?.replace(/1$/, "") === item.slot);
    if (!item.slot || this.senses.equipment.some(({ id }) => id === item.id)) return false;
    if (item.slot === "ring") return !this.senses.equipment.some(({ slot }) => slot === "ring2");
    return merit(item) > (current ? merit(defined(this.pack.items, current.id)) : 0);
  }

  private dress(): Move {
    const item = this.spare().find((each) => this.isUpgrade(each));
    return item && `wear ${item.id}`;
  }

  private shop(): Move {
    const { senses, pack } = this;
    const isGoodCure = ({ id, use }: ItemDef): boolean =>
      (use?.hp ?? 0) > (senses.vitals.maxHp ?? 0) * HURT && senses.held(id) < CURES_TO_CARRY;
    const item = senses.npcs
      .flatMap((id) => pack.npcs.get(id)?.sells ?? [])
      .map((id) => defined(pack.items, id))
      .filter(
        ({ id, value }) => value <= (senses.vitals.coins ?? 0) && !this.refused.has(`buy ${id}`),
      )
      .find((each) => (this.isUpgrade(each) && senses.held(each.id) === 0) || isGoodCure(each));
    return item && `buy ${item.id}`;
  }
}
