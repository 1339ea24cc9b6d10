import { fold } from '../text/fold';
import { byText } from './order';

/** `@Ben` and `ben` are one person. */
export function personKey(name: string): string {
  return fold(name);
}

export function isSamePerson(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && (a === b || personKey(a) === personKey(b));
}

/** Everyone who writes or judges in a corpus, each under one spelling of their name. */
export class People {
  isSpeltOneWay = true;
  /** For each person, how often each spelling is used. */
  private readonly uses = new Map<string, Map<string, number>>();
  private readonly names = new Map<string, string>();

  add(spelling: string, count: number): void {
    const key = personKey(spelling);
    const own = this.uses.get(key) ?? new Map<string, number>();
    this.uses.set(key, own.set(spelling, (own.get(spelling) ?? 0) + count));
    if (own.size > 1) this.isSpeltOneWay = false;
  }

  /** The most used first. */
  spellingsOf(name: string): string[] {
    const own = [...(this.uses.get(personKey(name)) ?? [[name, 1] as const])];
    return own.sort(([a, usesOfA], [b, usesOfB]) => usesOfB - usesOfA || byText(b, a)).map(([spelling]) => spelling);
  }

  nameOf(spelling: string): string {
    let name = this.names.get(spelling);
    if (name === undefined) this.names.set(spelling, (name = this.spellingsOf(spelling)[0]));
    return name;
  }
}
