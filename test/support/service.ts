import { InputError } from '../../server/src/format/input-error';
import { modelInThreads } from '../../server/src/node/model-threads';
import { serviceOn } from '../../server/src/service/service';
import { DEFAULT_SETTINGS } from '../../server/src/settings';

/** The shipped model. It needs `npm run build`, and starts when a test first uses it. */
export const model = modelInThreads(1);

/** A service for files that are given with their text. */
export function serviceWith(settings = DEFAULT_SETTINGS) {
  const files = {
    list: async (names: readonly string[]) => [...names],
    read: (name: string) => Promise.reject(new InputError('There is no such file.', undefined, name)),
  };
  return serviceOn({ files, model, settingsFor: async () => settings });
}

export const service = serviceWith();
