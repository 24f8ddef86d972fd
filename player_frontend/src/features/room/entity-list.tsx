import { ContextMenu, Menu, type MenuItem } from "@maid/shared/menu";
import { toPlainLine, type Entity } from "@maid/shared/protocol";
import { Button, IconButton, type Icon } from "@maid/shared/ui";
import clsx from "clsx";
import {
  Box,
  Ellipsis,
  Eye,
  Hand,
  MessageCircle,
  PersonStanding,
  Send,
  Swords,
  UserRound,
  Zap,
} from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { commandFor, targetOf, useAct, useActions } from "../../components/actions";
import { keyed } from "../../components/keyed";
import { focusInput } from "../../registry/input";
import { actionsOn, type EntityAction, type EntityKind } from "./entity-actions";

/** A room that holds thousands of things is listed this many at a time. */
const PAGE = 40;

const ACTION_ICONS: Record<EntityAction, Icon> = {
  look: Eye,
  talk: MessageCircle,
  tell: Send,
  get: Hand,
  use: Zap,
  attack: Swords,
};

const LOOKS = {
  players: { Glyph: UserRound, colour: "text-accent" },
  npcs: { Glyph: PersonStanding, colour: "text-success" },
  foes: { Glyph: Swords, colour: "text-danger" },
  items: { Glyph: Box, colour: "text-warning" },
};

const ROW =
  "touch:min-h-11 flex min-h-7 min-w-0 flex-1 items-center gap-2 rounded-md px-1.5 text-left";

function EntityRow({ entity, kind }: { entity: Entity; kind: EntityKind }): ReactNode {
  const { t } = useTranslation("room");
  const act = useAct();
  const actions = useActions();
  const name = toPlainLine(entity.name);
  const note = toPlainLine(entity.shortDesc ?? "");
  const target = targetOf(entity);
  const possible = actionsOn(entity, kind, actions);
  const items = possible.map((action): MenuItem => ({
    label: t(`actions.${action}`),
    icon: ACTION_ICONS[action],
    run: () =>
      action === "tell"
        ? focusInput(`${commandFor(actions, action, { target })} `)
        : act(action, { target }),
  }));
  const { Glyph, colour } = LOOKS[possible[0] === "attack" ? "foes" : kind];
  const summary = (
    <>
      <Glyph aria-hidden className={clsx("size-3.5", colour)} />
      <span className="min-w-0 flex-1 truncate" title={`${name}\n${note}`.trim()}>
        {name} {note !== name && <span className="text-muted text-xs">{note}</span>}
      </span>
    </>
  );
  const [usual] = items;
  if (!usual) return <li className={ROW}>{summary}</li>;
  return (
    <li className="flex items-center">
      <ContextMenu items={items}>
        <button type="button" className={clsx(ROW, "hover:bg-raised")} onClick={usual.run}>
          {summary} <span className="text-accent text-xs">{usual.label}</span>
        </button>
      </ContextMenu>
      <Menu items={items}>
        <IconButton icon={Ellipsis} label={t("actionsFor", { name })} className="size-7!" />
      </Menu>
    </li>
  );
}

interface EntityListProps {
  kind: EntityKind;
  entities: readonly Entity[];
}

export function EntityList({ kind, entities }: EntityListProps): ReactNode {
  const { t } = useTranslation("room");
  const [limit, setLimit] = useState(PAGE);
  if (entities.length === 0) return null;
  return (
    <div className="px-1.5">
      <p aria-hidden className="eyebrow px-1.5 text-[0.6875rem]">
        {t(`lists.${kind}`)}
      </p>
      <ul aria-label={t(`lists.${kind}`)}>
        {keyed(entities.slice(0, limit)).map(([key, entity]) => (
          <EntityRow key={key} entity={entity} kind={kind} />
        ))}
      </ul>
      {entities.length > limit && (
        <Button variant="ghost" size="small" onClick={() => setLimit(limit + PAGE)}>
          {t("more", { hidden: entities.length - limit })}
        </Button>
      )}
    </div>
  );
}
