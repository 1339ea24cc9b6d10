type ModelReader = (name: string) => Uint8Array;

let reader: ModelReader | undefined;

/** Each entry point says where the files of `server/models` are, since only it knows whether there is a disk. */
export function readModelsWith(read: ModelReader): void {
  reader = read;
}

/** The bytes of a file in `server/models`. Call it on first use, never at start-up. */
export function readModel(name: string): Uint8Array {
  if (!reader) throw new Error('The entry point did not call readModelsWith.');
  return reader(name);
}
