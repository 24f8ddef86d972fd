import { Checkbox, Notice, Spinner } from "@maid/shared/ui";
import { t } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePolled } from "../../lib/use-polled";
import { useGameContext } from "../../registry/game-context";
import { setSetting, useSetting } from "../../stores/settings-store";
import { loadPlugin, reasonOf } from "./load-plugin";
import { familyAfter, NAMED_PERMISSIONS } from "./permissions";
import { grantedPlugins, isCovered, pluginAddresses } from "./settings";

function describePermission(permission: string): string {
  if (NAMED_PERMISSIONS.has(permission))
    return t(`plugins:permissions.${permission.replace(":", "-")}`);
  const family = familyAfter("read:", permission);
  return t(family ? "plugins:permissions.gmcp" : "plugins:permissions.unknown", {
    name: family ?? permission,
  });
}

function PluginEntry({ url }: { url: string }): ReactNode {
  const { t } = useTranslation("plugins");
  const { [url]: granted, ...others } = useSetting(grantedPlugins);
  const { value: plugin, error } = usePolled(() => loadPlugin(url));
  if (error)
    return (
      <Notice level="warning">
        {t("failed", { name: url.split("/").at(-1), reason: reasonOf(error) })}
      </Notice>
    );
  if (!plugin) return <Spinner />;

  const { name, version, author, description, permissions } = plugin.manifest;
  return (
    <div className="rounded-lg border p-3 wrap-anywhere">
      <Checkbox
        label={name}
        hint={`${description} ${t("by", { version, author })}`}
        checked={isCovered(permissions, granted)}
        onChange={(event) =>
          setSetting(
            grantedPlugins,
            event.target.checked ? { ...others, [url]: [...permissions] } : others,
          )
        }
      />
      <ul aria-label={t("mayDo", { name })} className="text-soft mt-2 list-disc pl-10 text-xs">
        {permissions.map((permission) => (
          <li key={permission}>{describePermission(permission)}</li>
        ))}
        {permissions.length === 0 && <li>{t("permissions.none")}</li>}
      </ul>
    </div>
  );
}

export default function PluginList(): ReactNode {
  return pluginAddresses(useGameContext().game).map((url) => <PluginEntry key={url} url={url} />);
}
