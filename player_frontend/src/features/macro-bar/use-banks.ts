import { useActions } from "../../components/actions";
import { useSetting } from "../../stores/settings-store";
import { firstBanks } from "./banks";
import { savedBanks, type Bank } from "./settings";

/** Never empty. */
export function useBanks(): Bank[] {
  const saved = useSetting(savedBanks)?.banks;
  const actions = useActions();
  return saved?.length ? saved : firstBanks(actions);
}
