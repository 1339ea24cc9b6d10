import { Emitter, type TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { EditTracker } from '../editing/edit-tracker';
import { Document, type Entry } from '../format/document';
import { type Edit, replaceBetween } from '../format/edits';
import { InputError } from '../format/input-error';
import { findSettings } from '../service/project-file';
import { DEFAULT_SETTINGS, type Settings } from '../settings';

export interface FileSystem {
  /** The `.qamr` files under these folders. */
  find(folders: readonly string[]): Promise<string[]>;
  /** Nothing if there is no such file. */
  read(uri: string): Promise<string | undefined>;
}

export interface ProjectFile {
  uri: string;
  document: Document;
  settings: Settings;
  /** Only while the file is open. */
  version?: number;
  /** Where the user last was. */
  cursorLine: number;
}

/** Clients differ in a drive letter's case and in percent-encoding, even between two of their own messages. */
export function locationOf(uri: string): string {
  return URI.parse(uri).toString().replace(/\/$/, '');
}

/** The open files as the editor has them, the others as they are stored, and the settings of each. */
export class Workspace {
  folders: string[] = [];
  /** Stored files are remembered only if the client says when they change. */
  isWatched = false;
  private wantsSuggestions = true;
  private readonly opened = new Map<string, ProjectFile>();
  private readonly trackers = new Map<string, EditTracker>();
  private readonly stored = new Map<string, Promise<ProjectFile | undefined>>();
  private readonly settingsOfFolder = new Map<string, Promise<Settings>>();
  readonly opening = new Emitter<string>();
  readonly editing = new Emitter<string>();
  readonly closing = new Emitter<string>();
  readonly saving = new Emitter<string>();
  /** A file changed, appeared or went on disk. */
  readonly storing = new Emitter<string>();
  readonly moving = new Emitter<ProjectFile>();
  /** Findings changed with no edit. */
  readonly reviewing = new Emitter<void>();
  readonly reconfiguring = new Emitter<void>();
  /** The settings depend on this file, whether or not it exists. */
  readonly seekingSettings = new Emitter<string>();
  readonly refusingSettings = new Emitter<InputError>();

  constructor(public files: FileSystem) {}

  open(uri: string, version: number, text: string): void {
    if (!this.isWatched) this.settingsOfFolder.clear();
    this.stored.delete(locationOf(uri));
    this.opened.set(locationOf(uri), {
      uri,
      version,
      document: new Document(text),
      settings: DEFAULT_SETTINGS,
      cursorLine: 0,
    });
    this.opening.fire(uri);
  }

  edit(uri: string, version: number, changes: readonly TextDocumentContentChangeEvent[], isUndo?: boolean): void {
    const file = this.opened.get(locationOf(uri));
    if (!file) return;
    const everything = { start: { line: 0, character: 0 }, end: { line: Infinity, character: 0 } };
    const edits = changes.map((change) => {
      const { start, end } = 'range' in change ? change.range : everything;
      return replaceBetween(start, end, change.text);
    });
    const tracker = this.trackers.get(locationOf(uri)) ?? new EditTracker();
    this.trackers.set(locationOf(uri), tracker);
    if (edits.length > 0) file.cursorLine = tracker.change(file.document, edits, isUndo);
    file.version = version;
    this.editing.fire(uri);
  }

  /** The edits that make the marks of an open file follow the edits to its sentences. */
  markEdits(uri: string): Edit[] {
    const file = this.opened.get(locationOf(uri));
    return (file && this.trackers.get(locationOf(uri))?.markEdits(file.document)) ?? [];
  }

  close(uri: string): void {
    this.opened.delete(locationOf(uri));
    this.closing.fire(uri);
  }

  changedOnDisk(uri: string): void {
    if (/\.qamr$/i.test(uri)) {
      this.stored.delete(locationOf(uri));
      this.storing.fire(uri);
    } else this.reconfigure();
  }

  reconfigure(wantsSuggestions = this.wantsSuggestions): void {
    this.wantsSuggestions = wantsSuggestions;
    this.settingsOfFolder.clear();
    this.reconfiguring.fire();
  }

  isOpen(uri: string): boolean {
    return this.opened.has(locationOf(uri));
  }

  openUris(): string[] {
    return [...this.opened.values()].map(({ uri }) => uri);
  }

  /** An open or stored file. Nothing if there is none. */
  async get(uri: string): Promise<ProjectFile | undefined> {
    const settings = await this.settingsFor(uri);
    const file = this.opened.get(locationOf(uri)) ?? (await this.load(uri));
    if (file) file.settings = settings;
    return file;
  }

  /** The block at a line of a file. */
  async entryAt(uri: string, line: number): Promise<{ file: ProjectFile; entry: Entry } | undefined> {
    const file = await this.get(uri);
    return file && { file, entry: file.document.entryAt(line) };
  }

  /** The URIs of every open file and every `.qamr` file of the workspace, in order. */
  async uris(): Promise<string[]> {
    const found = await this.files.find(this.folders);
    // A diff view opens old versions of a file under another scheme. They are not part of the corpus.
    const schemes = ['file:', 'untitled:', ...this.folders.map((folder) => folder.replace(/:.*/, ':'))];
    const open = this.openUris().filter((uri) => schemes.some((scheme) => uri.startsWith(scheme)));
    const byLocation = new Map([...found, ...open].map((uri) => [locationOf(uri), uri]));
    return [...byLocation.values()].sort();
  }

  /** The settings for a file or a workspace folder. A file that is not saved yet takes the first folder's. */
  settingsFor(uri: string | undefined): Promise<Settings> {
    const own = uri === undefined || uri.startsWith('untitled:') ? this.folders.at(0) : uri;
    const isFolder = own !== undefined && this.folders.map(locationOf).includes(locationOf(own));
    const folder = own === undefined || isFolder ? (own ?? '') : own.slice(0, own.lastIndexOf('/') + 1);
    let settings = this.settingsOfFolder.get(folder);
    if (!settings) this.settingsOfFolder.set(folder, (settings = this.loadSettings(folder)));
    return settings;
  }

  private async loadSettings(folder: string): Promise<Settings> {
    const folders = folder ? [URI.parse(folder)] : [];
    for (let last = folders.at(-1); last && Utils.dirname(last).path !== last.path; last = folders.at(-1)) {
      folders.push(Utils.dirname(last));
    }
    let settings = DEFAULT_SETTINGS;
    try {
      settings = await findSettings(folders.map(String), async (parent, relative) => {
        const name = Utils.resolvePath(URI.parse(parent), relative).toString();
        this.seekingSettings.fire(name);
        const text = await this.files.read(name);
        return text === undefined ? undefined : { name, text };
      });
    } catch (error) {
      this.refusingSettings.fire(error instanceof InputError ? error : new InputError((error as Error).message));
    }
    return this.wantsSuggestions ? settings : { ...settings, suggestions: false };
  }

  private load(uri: string): Promise<ProjectFile | undefined> {
    const known = this.stored.get(locationOf(uri));
    if (known) return known;
    const loading = this.files
      .read(uri)
      .then((text) =>
        text === undefined
          ? undefined
          : { uri, document: new Document(text), settings: DEFAULT_SETTINGS, cursorLine: 0 },
      );
    if (this.isWatched) this.stored.set(locationOf(uri), loading);
    loading.catch(() => this.stored.delete(locationOf(uri)));
    return loading;
  }
}
