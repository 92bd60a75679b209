const tails = new Map<string, Promise<unknown>>();

/**
 * Runs a job once this client's earlier jobs for each of its keys have ended.
 * Local data changes only when the server replies, so two jobs at once would both read the old data.
 */
export function queued<T>(keys: string | readonly string[], job: () => Promise<T>): Promise<T> {
  const all = [keys].flat();
  const result = Promise.all(all.flatMap((key) => tails.get(key) ?? [])).then(job);
  const tail: Promise<void> = result
    .catch(() => undefined)
    .then(() => all.forEach((key) => tails.get(key) === tail && tails.delete(key)));
  for (const key of all) tails.set(key, tail);
  return result;
}
