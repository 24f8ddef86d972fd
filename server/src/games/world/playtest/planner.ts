import { defined, type MonsterDef, type Pack, type QuestDef, type RoomDef } from "../pack/pack";
import { routesFrom, type Route } from "./routes";
import type { Senses } from "./senses";

/** A command, or undefined to let a round pass. */
export type Move = string | undefined;

export interface Plan {
  move: Move;
  /** How far off its goal is. Training for it counts as further than any walk. */
  cost: number;
}

/** What a bot has learnt the hard way. */
export interface Experience {
  /** Deaths, by the monster that dealt them. */
  defeats: Map<string, number>;
  /** The `room/item` of each thing that it has found gone for good. */
  exhausted: Set<string>;
  /** Every key that it has had, since locks stay open. */
  keys: Set<string>;
}

const TRAINING_COST = 1_000_000;
const GIVE_UP_AFTER_DEFEATS = 8;
const FIT_TO_FIGHT = 0.8;

export function cheapest(plans: (Plan | undefined)[]): Plan | undefined {
  return plans.flatMap((plan) => plan ?? []).sort((a, b) => a.cost - b.cost)[0];
}

/** Works back from a goal to the next move, for one moment of a game. Undefined means no way. */
export class Planner {
  private readonly routes: Map<string, Route>;
  /** The items now being planned for, so that a key behind its own door is seen to be hopeless. */
  private readonly seeking = new Set<string>();

  constructor(
    private readonly pack: Pack,
    private readonly senses: Senses,
    private readonly experience: Experience,
  ) {
    this.routes = routesFrom(pack, senses.room.id ?? pack.manifest.start, {
      hasFinished: (id) => senses.hasFinished(id),
      canOpen: (key) => senses.held(key) > 0 || experience.keys.has(key),
    });
  }

  /** Heads for the room, and once there does as `act` says. */
  at(roomId: string, act: () => Move): Plan | undefined {
    const route = this.routes.get(roomId);
    if (!route) return undefined;
    if (route.needsKey) return this.obtain(route.needsKey);
    if (!route.first) return { move: act(), cost: 0 };
    const isKnown = this.senses.room.exits?.some(({ direction }) => direction === route.first);
    return {
      move: isKnown || route.first === "recall" ? route.first : "search",
      cost: route.steps,
    };
  }

  private atAny(suits: (room: RoomDef) => boolean, act: (room: RoomDef) => Move): Plan | undefined {
    const rooms = [...this.pack.rooms.values()].filter(suits);
    return cheapest(rooms.map((room) => this.at(room.id, () => act(room))));
  }

  private withNpc(id: string, act: () => Move): Plan | undefined {
    return this.atAny(({ npcs }) => npcs.includes(id), act);
  }

  private fight(monster: MonsterDef): Plan | undefined {
    return this.atAny(
      ({ monsters }) => monsters.includes(monster.id),
      () => {
        if (this.senses.health < FIT_TO_FIGHT) return "rest";
        const target = this.senses.npcs.find((id) => id.split(".")[0] === monster.id);
        return target && `attack ${target}`;
      },
    );
  }

  private isMatchFor({ id, level }: MonsterDef): boolean {
    return (this.senses.vitals.level ?? 1) >= level + (this.experience.defeats.get(id) ?? 0);
  }

  /** Fights whatever it safely can that pays best. */
  private train(pays: "xp" | "coins"): Plan | undefined {
    const prey = [...this.pack.monsters.values()]
      .filter((monster) => monster[pays] > 0 && this.isMatchFor(monster))
      .sort((a, b) => b[pays] - a[pays]);
    for (const monster of prey) {
      const plan = this.fight(monster);
      if (plan) return { ...plan, cost: plan.cost + TRAINING_COST };
    }
    return undefined;
  }

  private hunt(monster: MonsterDef): Plan | undefined {
    if ((this.experience.defeats.get(monster.id) ?? 0) >= GIVE_UP_AFTER_DEFEATS) return undefined;
    const plan = this.fight(monster);
    const canGrow = (this.senses.vitals.level ?? 1) < this.pack.manifest.maxLevel;
    return plan && canGrow && !this.isMatchFor(monster) ? (this.train("xp") ?? plan) : plan;
  }

  private gather(id: string): Plan | undefined {
    const { exhausted } = this.experience;
    const lies = (room: RoomDef): boolean =>
      room.items.some(({ item }) => item === id) && !exhausted.has(`${room.id}/${id}`);
    return this.atAny(lies, (room) => {
      if (this.senses.ground.includes(id)) return `get ${id}`;
      const regrows = room.items.some(({ item, regrow }) => item === id && regrow);
      if (!regrows) exhausted.add(`${room.id}/${id}`);
      return undefined;
    });
  }

  private buy(id: string): Plan | undefined {
    const sellers = [...this.pack.npcs.values()].filter(({ sells }) => sells.includes(id));
    const plan = cheapest(sellers.map((npc) => this.withNpc(npc.id, () => `buy ${id}`)));
    const isShort = (this.senses.vitals.coins ?? 0) < defined(this.pack.items, id).value;
    return plan && isShort ? this.train("coins") : plan;
  }

  private craft(id: string): Plan | undefined {
    const recipes = [...this.pack.recipes.values()].filter(({ makes }) => makes === id);
    return cheapest(
      recipes.map((recipe) => {
        const [missing] =
          [...recipe.needs].find(([need, count]) => this.senses.held(need) < count) ?? [];
        if (missing) return this.obtain(missing);
        return this.at(recipe.station ?? this.senses.room.id ?? "", () => `craft ${recipe.id}`);
      }),
    );
  }

  private obtain(id: string): Plan | undefined {
    if (this.seeking.has(id)) return undefined;
    if (this.senses.equipment.some((item) => item.id === id))
      return { move: `remove ${id}`, cost: 0 };
    this.seeking.add(id);
    const carriers = [...this.pack.monsters.values()].filter(({ loot }) => loot.get(id));
    const hunts = carriers.map((monster) => this.hunt(monster));
    const plan = cheapest([this.gather(id), this.buy(id), this.craft(id), ...hunts]);
    this.seeking.delete(id);
    return plan;
  }

  advance(quest: QuestDef): Plan | undefined {
    const { senses, pack } = this;
    if (senses.hasFinished(quest.id) || !senses.hasFinished(quest.after)) return undefined;
    const progress = senses.quests.get(quest.id)?.objectives;
    const talkTo = (id: string): Plan | undefined => this.withNpc(id, () => `talk ${id}`);
    if (!progress) {
      const { giver, ask } = quest;
      return senses.talkingTo === giver ? { move: `answer ${ask}`, cost: 0 } : talkTo(giver);
    }
    const unmet = quest.objectives.filter(({ id }) =>
      progress.some((each) => each.id === id && each.current < each.required),
    );
    if (unmet.length === 0) return talkTo(quest.receiver ?? quest.giver);
    return cheapest(
      unmet.map(({ kind, target }) => {
        if (kind === "talk") return talkTo(target);
        return kind === "kill" ? this.hunt(defined(pack.monsters, target)) : this.obtain(target);
      }),
    );
  }
}
