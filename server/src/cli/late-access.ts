import type { Access } from "../gateway/access";

/**
 * The gateway needs accounts, and accounts need the gateway's sessions and game. So the gateway
 * starts with this, whose calls wait until `bind` gives it the real thing.
 */
export function lateAccess(): { access: Access; bind(access: Access): void } {
  let resolve: ((access: Access) => void) | undefined;
  const real = new Promise<Access>((settle) => (resolve = settle));
  return {
    access: {
      identify: async (cookieHeader) => (await real).identify(cookieHeader),
      seat: async (identity, characterId) => (await real).seat(identity, characterId),
      guestSeat: async (address) => (await real).guestSeat(address),
      refusal: async (userId, address) => (await real).refusal(userId, address),
    },
    bind: (access) => resolve?.(access),
  };
}
