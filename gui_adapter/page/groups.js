// `Map.groupBy` came only with iOS 17.4.

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Key} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}
