type Listener = (...args: any[]) => unknown;

const events: Record<string, { id: number; fn: Listener; once: boolean }[]> = Object.create(null);
let lastId = 0;

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, fn, once } of events[hook] ?? []) {
    if (once) Hooks.off(hook, id);
    try {
      if (fn(...args) === false && stoppable) return false;
    } catch (error) {
      console.error(`Error in a listener of the hook "${hook}":`, error);
    }
  }
  return true;
}

/** No listener is awaited, and a listener's exception is logged, not passed on. */
export const Hooks = {
  events,
  on(hook: string, fn: Listener, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook: string, fn: Listener): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, listener: Listener | number): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },
  call: (hook: string, ...args: unknown[]) => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]) => run(hook, args, false),
};

/** An object's class and its ancestors, the most derived first. */
export function classesOf(object: object): any[] {
  const chain = [];
  for (let at = object.constructor; at !== Function.prototype; at = Object.getPrototypeOf(at)) chain.push(at);
  return chain.filter((each) => each !== EventTarget);
}

/** Calls a window's hook once for each class in its chain, with the class name in place of `{}`. */
export function callForClasses(pattern: string, app: object, ...args: unknown[]): void {
  for (const { name } of classesOf(app)) Hooks.callAll(pattern.replace("{}", name), app, ...args);
}
