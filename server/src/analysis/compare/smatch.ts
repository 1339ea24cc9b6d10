/** A graph without edge labels. Its triples are each node's concept, each edge, and which node is the top. */
export interface UnlabelledGraph {
  concepts: string[];
  /** Each once, and never from a node to itself. */
  edges: [from: number, to: number][];
  top?: number;
}

/** For each node of one graph, its node in the other, or -1. */
export interface Mapping {
  images: number[];
  matched: number;
}

const UNMAPPED = -1;
const LARGEST_SEARCHED = 8;
const RESTARTS = 4;
const MOST_SWEEPS = 10;

export function tripleCount({ concepts, edges, top }: UnlabelledGraph): number {
  return concepts.length + edges.length + (top === undefined ? 0 : 1);
}

/** A mapping that can be changed a node at a time, and keeps count of the triples that it matches. */
class Matcher {
  readonly images: number[];
  readonly sources: number[];
  matched = 0;
  private readonly edgesAt: UnlabelledGraph['edges'][];
  private readonly otherEdges: Set<number>;

  constructor(
    private readonly own: UnlabelledGraph,
    private readonly other: UnlabelledGraph,
  ) {
    this.images = own.concepts.map(() => UNMAPPED);
    this.sources = other.concepts.map(() => UNMAPPED);
    this.edgesAt = own.concepts.map(() => []);
    for (const edge of own.edges) for (const node of edge) this.edgesAt[node].push(edge);
    this.otherEdges = new Set(other.edges.map(([from, to]) => from * other.concepts.length + to));
  }

  /** The image must be free. */
  map(node: number, image: number): void {
    this.matched -= this.triplesAt(node);
    if (this.images[node] !== UNMAPPED) this.sources[this.images[node]] = UNMAPPED;
    this.images[node] = image;
    if (image !== UNMAPPED) this.sources[image] = node;
    this.matched += this.triplesAt(node);
  }

  /** Whichever node had the image takes this node's in exchange. */
  swap(node: number, image: number): void {
    const [holder, vacated] = [this.sources[image], this.images[node]];
    if (holder !== UNMAPPED) this.map(holder, UNMAPPED);
    this.map(node, image);
    if (holder !== UNMAPPED && holder !== node) this.map(holder, vacated);
  }

  /** The most that mapping this node can add once those before it are mapped. */
  mostAddedBy(node: number): number {
    const { own, other } = this;
    const edges = this.edgesAt[node].filter(([from, to]) => Math.max(from, to) === node).length;
    return edges + Number(other.concepts.includes(own.concepts[node])) + Number(own.top === node);
  }

  snapshot(): Mapping {
    return { images: [...this.images], matched: this.matched };
  }

  private triplesAt(node: number): number {
    const { own, other, images } = this;
    const image = images[node];
    if (image === UNMAPPED) return 0;
    let triples =
      Number(own.concepts[node] === other.concepts[image]) + Number(own.top === node && other.top === image);
    for (const [from, to] of this.edgesAt[node]) {
      if (images[from] === UNMAPPED || images[to] === UNMAPPED) continue;
      if (this.otherEdges.has(images[from] * other.concepts.length + images[to])) triples++;
    }
    return triples;
  }
}

/** Starts from like concepts, and keeps each swap that gains. Each restart takes the nodes in another order. */
function climb(own: UnlabelledGraph, other: UnlabelledGraph, restart: number): Mapping {
  const matcher = new Matcher(own, other);
  const { images, sources } = matcher;
  const first = Math.floor((restart * images.length) / RESTARTS);
  const nodes = images.map((_, at) => (first + at) % images.length);
  if (restart % 2 === 1) nodes.reverse();
  for (const node of nodes) {
    matcher.map(
      node,
      sources.findIndex((source, image) => source === UNMAPPED && other.concepts[image] === own.concepts[node]),
    );
  }
  for (let sweep = 0, last = -1; sweep < MOST_SWEEPS && matcher.matched > last; sweep++) {
    last = matcher.matched;
    for (const node of nodes) {
      for (let image = 0; image < sources.length; image++) {
        const [before, holder, vacated] = [matcher.matched, sources[image], images[node]];
        matcher.swap(node, image);
        // A swap that changes nothing is kept too, since two unmatched nodes can match an edge only together.
        if (matcher.matched >= before) continue;
        if (holder === UNMAPPED) matcher.map(node, vacated);
        else matcher.swap(holder, image);
      }
    }
  }
  return matcher.snapshot();
}

/** Branch and bound: tries every mapping that could still beat the best. */
function search(own: UnlabelledGraph, other: UnlabelledGraph, start: Mapping): Mapping {
  const matcher = new Matcher(own, other);
  const possible = own.concepts.map((_, node) => matcher.mostAddedBy(node));
  let best = start;
  const extend = (node: number, left: number): void => {
    if (matcher.matched + left <= best.matched) return;
    if (node === possible.length) return void (best = matcher.snapshot());
    const free = [...matcher.sources.keys()].filter((image) => matcher.sources[image] === UNMAPPED);
    for (const image of [...free, UNMAPPED]) {
      matcher.map(node, image);
      extend(node + 1, left - possible[node]);
    }
  };
  extend(
    0,
    possible.reduce((sum, added) => sum + added, 0),
  );
  return best;
}

/** Unlabelled Smatch's mapping of nodes: the best there is for small graphs, and by hill climbing for others. */
export function bestMapping(own: UnlabelledGraph, other: UnlabelledGraph): Mapping {
  const [best] = Array.from({ length: RESTARTS }, (_, restart) => climb(own, other, restart)).sort(
    (a, b) => b.matched - a.matched,
  );
  return Math.max(own.concepts.length, other.concepts.length) <= LARGEST_SEARCHED ? search(own, other, best) : best;
}
