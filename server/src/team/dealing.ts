import { fold, tidySpaces } from '../text/fold';
import { isSamePerson } from '../corpus/people';
import { hash } from '../corpus/sheet-keys';
import { InputError } from '../format/input-error';
import type { Block } from '../format/model';
import { printBlocks } from '../format/print';
import type { TextFile } from '../job';
import { byText } from '../corpus/order';

/** Sorted, so that a deal does not depend on the order in which the names were given. */
export function teamOf(names: readonly string[], role: 'writer' | 'validator'): string[] {
  const team = names.map(tidySpaces).filter(Boolean).sort(byText);
  if (team.length === 0) throw new InputError(`Name at least one ${role}.`);
  const repeated = team.find((name, at) => team.findIndex((other) => isSamePerson(name, other)) < at);
  if (repeated) throw new InputError(`"${repeated}" is named twice as a ${role}.`);
  return team;
}

export function checkHeadcount(count: number, what: string): void {
  if (!Number.isInteger(count) || count < 1) throw new InputError(`The number of ${what} must be 1 or more.`);
}

/** Gives each piece of work to those who have least so far. A hash breaks ties, so that partners vary. */
export class Dealer {
  readonly loads: Map<string, number>;
  private dealt = 0;

  constructor(team: readonly string[]) {
    this.loads = new Map(team.map((name) => [name, 0]));
  }

  /** Fewer than `count` if too few are eligible. */
  deal(count: number, size: number, isEligible: (name: string) => boolean = () => true): string[] {
    const turn = this.dealt++;
    const chosen = [...this.loads]
      .filter(([name]) => isEligible(name))
      .map(([name, load]) => ({ name, load, draw: hash(name, turn) }))
      .sort((a, b) => a.load - b.load || a.draw - b.draw)
      .slice(0, count);
    for (const { name, load } of chosen) this.loads.set(name, load + size);
    return chosen.map(({ name }) => name);
  }
}

/** The last choice is the end of a name that Windows keeps for a device, whatever extension follows. */
const UNSAFE_IN_FILE_NAME = /[^\p{L}\p{N}\p{M}_.@-]|^[.-]|(?<=^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]))(?:\.|$)/giu;
const LONGEST_FILE_NAME = 60;

/** One file for each person, filled a block at a time. Only each person's last block is held unprinted. */
export class PersonalFiles {
  private readonly files = new Map<string, { printed: string[]; start: Block; last: Block }>();

  /** The person's own copy of `start`, a block with no batches. */
  blockFor(person: string, start: Block): Block {
    const file = this.files.get(person);
    if (file?.start === start) return file.last;
    const last = { ...start, batches: [] };
    file?.printed.push(printBlocks([file.last]));
    this.files.set(person, { printed: file?.printed ?? [], start, last });
    return last;
  }

  /** Takes a person's text, which `print` then leaves out. */
  take(person: string): string {
    const file = this.files.get(person);
    this.files.delete(person);
    return file ? [...file.printed, printBlocks([file.last])].join('\n') : '';
  }

  /** The names are safe on every system, and differ even where letter case does not count. */
  print({ folder = '', avoid = [], eol = '\n' }: { folder?: string; avoid?: string[]; eol?: string } = {}): TextFile[] {
    const taken = new Set(avoid.map(fold));
    return [...this.files.keys()].sort(byText).map((person) => {
      const stem = person.slice(0, LONGEST_FILE_NAME).replace(UNSAFE_IN_FILE_NAME, '_');
      let name = stem;
      for (let copy = 2; taken.has(fold(name)); copy++) name = `${stem}-${copy}`;
      taken.add(fold(name));
      return { name: `${folder}${name}.qamr`, text: this.take(person).replaceAll('\n', eol) };
    });
  }
}
