import { findNodeAtLocation, getNodeValue, type ParseError, parseTree, visit } from 'jsonc-parser';
import * as v from 'valibot';
import { inFile, InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';
import type { TextFile } from '../job';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../settings';
import { SETTINGS_FILE } from '../settings-file';

function refuseDeepNesting(text: string): void {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth <= LIMITS.settingsDepth) return;
    throw new InputError(pastLimit('This file', LIMITS.settingsDepth, 'levels of brackets'), line + 1);
  };
  const leave = (): void => void depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
}

export async function parseSettings(text: string): Promise<Settings> {
  refuseDeepNesting(text);
  const schema = settingsSchema((await import('../checks/index')).CHECKS);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  if (errors.length > 0) throw new InputError('This is not valid JSON.', lineAt(errors[0].offset));
  if (!tree) return DEFAULT_SETTINGS;
  const result = v.safeParse(schema, getNodeValue(tree));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => key as string) ?? [];
  const fault =
    issue.expected === 'never'
      ? 'is not a setting'
      : `must be ${issue.expected ?? 'a whole number'}, not ${issue.received}`;
  throw new InputError(
    `"${path.join('.') || SETTINGS_FILE}" ${fault}.`,
    lineAt(findNodeAtLocation(tree, path)?.offset ?? 0),
  );
}

/** Reads the nearest project file. `read` gives a file's text, or nothing if there is no such file. */
export async function findSettings(
  foldersNearestFirst: readonly string[],
  read: (folder: string, name: string) => Promise<TextFile | undefined>,
): Promise<Settings> {
  for (const folder of foldersNearestFirst) {
    const file = await read(folder, SETTINGS_FILE);
    if (!file) continue;
    const settings = await parseSettings(file.text).catch((error: unknown) =>
      inFile(file.name, () => {
        throw error;
      }),
    );
    if (settings.rules === undefined) return settings;
    const rules = await read(folder, settings.rules);
    if (!rules) throw new InputError(`The rules file "${settings.rules}" does not exist.`, undefined, file.name);
    const { readRules } = await import('../suggest/rules/rule-file');
    inFile(rules.name, () => readRules(rules.text));
    return { ...settings, teamRules: rules.text };
  }
  return DEFAULT_SETTINGS;
}
