import { createConnection } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { exists, qamrFilesIn, readText } from '../node/disk';
import { modelInThreads } from '../node/model-threads';
import { connectInTurn } from './lifecycle';
import { startServer } from './start';

const onDisk = (uri: string): boolean => uri.startsWith('file:');

startServer(
  connectInTurn((options) => createConnection(options)),
  modelInThreads(1),
  {
    async find(folders) {
      const paths = await Promise.all(folders.filter(onDisk).map((folder) => qamrFilesIn(URI.parse(folder).fsPath)));
      return paths.flat().map((path) => URI.file(path).toString());
    },
    async read(uri) {
      const path = URI.parse(uri).fsPath;
      return onDisk(uri) && (await exists(path)) ? readText(path) : undefined;
    },
  },
);
