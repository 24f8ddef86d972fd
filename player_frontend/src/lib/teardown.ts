/** Undoes a subscription or a registration. */
export type Teardown = () => void;

export function combine(...teardowns: Teardown[]): Teardown {
  return () => teardowns.forEach((teardown) => teardown());
}

type EventMap = WindowEventMap & DocumentEventMap;

export function listen<Type extends keyof EventMap>(
  target: EventTarget,
  type: Type,
  listener: (event: EventMap[Type]) => void,
  options?: AddEventListenerOptions,
): Teardown {
  target.addEventListener(type, listener as EventListener, options);
  return () => target.removeEventListener(type, listener as EventListener, options);
}
