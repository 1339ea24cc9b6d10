/**
 * Eisner's algorithm: the heads of the best projective tree with one root, whose head is -1.
 * `score(dependent, head)` takes -1 for the root too.
 */
export function bestTree(size: number, score: (dependent: number, head: number) => number): number[] {
  // A cell at `head * size + end` covers the words between those two. In `whole`, all of them hang under the head.
  // In `arc`, the head governs `end`, whose far side is still to come.
  const [whole, arc] = [new Float64Array(size * size), new Float64Array(size * size)];
  const [wholeSplit, arcSplit] = [new Int32Array(size * size), new Int32Array(size * size)];
  for (let width = 1; width < size; width++) {
    for (let left = 0, right = width; right < size; left++, right++) {
      let [best, split] = [-Infinity, left];
      for (let middle = left; middle < right; middle++) {
        const sum = whole[left * size + middle] + whole[right * size + middle + 1];
        if (sum > best) [best, split] = [sum, middle];
      }
      for (const [head, end, step] of [
        [left, right, 1],
        [right, left, -1],
      ]) {
        const cell = head * size + end;
        [arc[cell], arcSplit[cell], whole[cell]] = [best + score(end, head), split, -Infinity];
        for (let middle = head + step; middle !== end + step; middle += step) {
          const sum = arc[head * size + middle] + whole[middle * size + end];
          if (sum > whole[cell]) [whole[cell], wholeSplit[cell]] = [sum, middle];
        }
      }
    }
  }

  const heads = new Array<number>(size).fill(-1);
  const attach = (head: number, end: number): void => {
    if (head === end) return;
    const dependent = wholeSplit[head * size + end];
    const split = arcSplit[head * size + dependent];
    heads[dependent] = head;
    attach(Math.min(head, dependent), split);
    attach(Math.max(head, dependent), split + 1);
    attach(dependent, end);
  };
  const totals = heads.map((_, root) => score(root, -1) + whole[root * size] + whole[root * size + size - 1]);
  const root = totals.indexOf(Math.max(...totals));
  if (root >= 0) for (const end of [0, size - 1]) attach(root, end);
  return heads;
}
