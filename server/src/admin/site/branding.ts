import { brandingSchema, type Branding, type GameResponse } from "@maid/shared/protocol";
import type { Database } from "../../storage/database";
import { decodeLogo } from "./logo";
import { SharedValue } from "./shared-value";

export const LOGO_PATH = "/api/v1/game/logo";

const UNBRANDED: Branding = { name: null, accent: null, logo: null, welcome: null };

export type PublicBranding = Partial<Pick<GameResponse, keyof Branding>>;

/** The name, logo, accent and welcome page that the operator chose. */
export class BrandingStore {
  private readonly stored: SharedValue<Branding>;

  constructor(db: Database) {
    this.stored = new SharedValue(db, "branding", brandingSchema, UNBRANDED);
  }

  async read(): Promise<Branding> {
    return (await this.stored.readOrRecall()).value;
  }

  change(changes: Partial<Branding>): Promise<Branding> {
    if (typeof changes.logo === "string") decodeLogo(changes.logo);
    return this.stored.update((branding) => ({ ...branding, ...changes }));
  }

  /** Only what is set. The logo goes by its address, to keep the sign-in page's first answer small. */
  async forPlayers(): Promise<PublicBranding> {
    const { value, stamp } = await this.stored.readOrRecall();
    const shown = { ...value, logo: value.logo && `${LOGO_PATH}?v=${stamp}` };
    return Object.fromEntries(Object.entries(shown).filter(([, part]) => part));
  }
}
