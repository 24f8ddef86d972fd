import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Panel } from "../../registry/panels";
import { otherSide } from "./arrange";
import { Divider } from "./divider";
import { layout, setShares, setWidth, SIDEBAR_WIDTH, type Shares, type Side } from "./layout-state";
import { regionId } from "./panel-frame";

interface WidthHandleProps {
  side: Side;
  width: number;
  onDrag: (width: number | undefined) => void;
}

export function WidthHandle({ side, width, onDrag }: WidthHandleProps): ReactNode {
  const { t } = useTranslation("game");
  return (
    <Divider
      label={t(`layout.resize.${side}`)}
      edge={otherSide(side)}
      value={width}
      range={SIDEBAR_WIDTH}
      onDrag={onDrag}
      onSave={(next) => setWidth(side, next)}
      onReset={() => setWidth(side, layout.initial[side].width)}
    />
  );
}

interface HeightHandleProps {
  /** Two panels that grow. What one gains, the other gives. */
  above: Panel;
  below: Panel;
  onDrag: (shares: Shares | undefined) => void;
}

const PERCENT = { least: 10, most: 90 };

const heightOf = ({ id }: Panel): number =>
  document.getElementById(regionId(id))?.offsetHeight ?? 1;

export function HeightHandle({ above, below, onDrag }: HeightHandleProps): ReactNode {
  const { t } = useTranslation("game");
  const [own, other] = [above.grow ?? 1, below.grow ?? 1];
  const split = (percent: number): Shares => ({
    [above.id]: ((own + other) * percent) / 100,
    [below.id]: ((own + other) * (100 - percent)) / 100,
  });
  return (
    <Divider
      label={t("layout.height", { name: above.title() })}
      edge="bottom"
      value={(100 * own) / (own + other)}
      range={PERCENT}
      perPixel={() => 100 / (heightOf(above) + heightOf(below))}
      onDrag={(percent) => onDrag(percent === undefined ? undefined : split(percent))}
      onSave={(percent) => setShares(split(percent))}
      onReset={() => setShares(split(50))}
    />
  );
}
