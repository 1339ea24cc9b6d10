import { tidySpaces } from '../text/fold';
import { addEscapes, removeEscapes } from '../format/escapes';
import { listItems } from '../format/lines';

// Tags and check codes as one string, for a cell or a column that must have one type.

export function printNames(names: readonly string[]): string {
  return names.map((name) => addEscapes(name, /,/g)).join(', ');
}

export function readNames(list: string): string[] {
  const tidy = tidySpaces(list);
  return listItems(tidy, 0, /,/g).map((item) => removeEscapes(tidy.slice(...item)));
}
