import { printBlocks } from '../format/print';
import type { Converter } from './conversion';

export const converter: Converter = {
  async *write(blocks) {
    let separator = '';
    for await (const block of blocks) {
      yield separator + printBlocks([block]);
      separator = '\n';
    }
  },
};
