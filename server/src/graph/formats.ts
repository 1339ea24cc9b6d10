/** Each format of `qamr graph`, with its file extension and what the editor says of it. */
export const GRAPH_FORMATS = {
  svg: { name: 'SVG', extension: 'svg', use: 'a picture, as the panel draws it' },
  dot: { name: 'DOT', extension: 'dot', use: 'for Graphviz' },
  tikz: { name: 'TikZ', extension: 'tex', use: 'for a LaTeX paper' },
  penman: { name: 'PENMAN', extension: 'penman', use: 'for AMR tools' },
  jsonl: { name: 'JSON Lines', extension: 'jsonl', use: 'spans and edges, for a program' },
} as const;

export type GraphFormat = keyof typeof GRAPH_FORMATS;
