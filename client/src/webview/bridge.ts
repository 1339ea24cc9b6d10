import { useEffect, useState } from 'preact/hooks';
import type { Request } from '../../../server/src/protocol/request';
import type { ToHost, ToPage } from '../panel/messages';

// The page's only way out: to the host, and through it to the editor and the server.

export interface TabProps {
  context: {
    /** The `.qamr` file that the panel is on, a line of its current block, and its version. */
    uri: string;
    line: number;
    version: number;
    /** What `panel.show` last gave this tab. It survives a reload, so it is plain JSON. */
    argument?: unknown;
    /** Counts the times that `panel.show` has opened this tab. */
    opening: number;
  };
}

const host = acquireVsCodeApi<Record<string, unknown>>();

export function post(message: ToHost): void {
  host.postMessage(message);
}

/** Returns the function that stops listening. */
export function listen(listener: (message: ToPage) => void): () => void {
  const receive = ({ data }: MessageEvent<ToPage>): void => listener(data);
  window.addEventListener('message', receive);
  return () => window.removeEventListener('message', receive);
}

let requests = 0;

/** Asks the server. Aborting cancels its work, and the promise then never settles. */
export function request<Params, Result>(
  type: Request<Params, Result>,
  params: Params,
  signal?: AbortSignal,
): Promise<Result> {
  const id = ++requests;
  return new Promise((resolve, reject) => {
    const stop = listen((message) => {
      if (message.kind !== 'reply' || message.id !== id) return;
      stop();
      if (message.error === undefined) resolve(message.result as Result);
      else reject(new Error(message.error));
    });
    signal?.addEventListener('abort', () => {
      stop();
      post({ kind: 'cancel', id });
    });
    post({ kind: 'request', id, method: type.method, params });
  });
}

const TYPING_PAUSE_MILLISECONDS = 200;

/**
 * The server's latest answer. It is asked at once when `params` change, and at a pause in typing when `version` does.
 * The last result stays until the next one comes, and a stale one is dropped.
 */
export function useRequest<Params, Result>(
  type: Request<Params, Result>,
  params: Params,
  version?: unknown,
): { result?: Result; error?: string } {
  const key = JSON.stringify(params);
  const [reply, setReply] = useState<{ key?: string; result?: Result; error?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    const ask = (): void =>
      void request(type, params, asking.signal).then(
        (result) => setReply({ key, result }),
        ({ message }: Error) => setReply({ key, error: message }),
      );
    const timer = setTimeout(ask, reply.key === key ? TYPING_PAUSE_MILLISECONDS : 0);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [type, key, version]);
  return reply;
}

/** Puts the cursor on the first of these lines or, if it is on one already, on the next. Lines count from 0. */
export function reveal(uri: string, lines: number[]): void {
  post({ kind: 'reveal', uri, lines });
}

/** Runs one of the extension's own commands. */
export function runCommand(command: `qamr.${string}`, ...args: unknown[]): void {
  post({ kind: 'command', command, args });
}

export function save(key: string, value: unknown): void {
  host.setState({ ...host.getState(), [key]: value });
}

/** `useState` that survives hiding the panel and reloading the window. */
export function useSaved<Value>(
  key: string,
  initial: Value,
): [Value, (next: Value | ((last: Value) => Value)) => void] {
  const [value, setValue] = useState(() => (host.getState()?.[key] as Value | undefined) ?? initial);
  useEffect(() => save(key, value), [key, value]);
  return [value, setValue];
}
