import type { Data } from "../core/utils";

/** One stored document. `order` keeps the order of creation across restarts. */
export interface Row {
  type: string;
  order: number;
  source: Data;
}

/** Where a world's rows are kept between visits. */
export interface RowStorage {
  load(): Promise<Row[]>;
  save(rows: Row[]): Promise<unknown>;
  remove(rows: Row[]): Promise<unknown>;
  clear(): Promise<unknown>;
}

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Keeps a world in IndexedDB with a row for each document, so that a write costs the same in any size of world. */
export async function openStorage(name: string): Promise<RowStorage> {
  const opening = indexedDB.open(`world-${name}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("rows", { keyPath: ["type", "source._id"] });
  const database = await result(opening);

  const change = (edit: (rows: IDBObjectStore) => void) =>
    new Promise<unknown>((resolve, reject) => {
      const transaction = database.transaction("rows", "readwrite", { durability: "relaxed" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      edit(transaction.objectStore("rows"));
      transaction.commit();
    });

  return {
    async load(): Promise<Row[]> {
      const rows: Row[] = await result(database.transaction("rows").objectStore("rows").getAll());
      return rows.sort((a, b) => a.order - b.order);
    },
    save: (rows) => change((store) => rows.forEach((row) => store.put(row))),
    remove: (rows) => change((store) => rows.forEach((row) => store.delete([row.type, row.source._id]))),
    clear: () => change((store) => store.clear()),
  };
}
