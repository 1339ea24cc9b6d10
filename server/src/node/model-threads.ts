import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type LanguageModel, type ModelCall, ModelError, modelThrough, type Words } from '../language/model';
import { remembering } from '../language/remembering';
import { BUNDLES } from './assets';

class ModelThread {
  readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private readonly worker = new Worker(join(BUNDLES, 'model-worker.js'), { execArgv: [] });
  private failure?: ModelError;
  private calls = 0;

  constructor() {
    this.worker.on('message', ({ id, result }: { id: number; result: unknown }) => {
      this.waiting.get(id)?.resolve(result);
      this.waiting.delete(id);
      // An idle thread must not keep a command or a script from ending.
      if (this.waiting.size === 0) this.worker.unref();
    });
    this.worker.on('error', (error: Error) => {
      this.failure = new ModelError(error.message);
      for (const call of this.waiting.values()) call.reject(this.failure);
    });
  }

  call([method, ...given]: ModelCall): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure);
    const id = this.calls++;
    this.worker.ref();
    const plain = given.map((one) => (typeof one === 'number' ? one : one.map(({ text }) => ({ text }))));
    this.worker.postMessage({ id, call: [method, ...plain] });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }
}

/** The shipped model, in up to so many threads. Each starts when it is first needed, and takes about 250 MB. */
export function modelInThreads(most: number): LanguageModel {
  const threads: ModelThread[] = [];
  /** A thread remembers the sentences that it has encoded, so a sentence's questions go to one. */
  const threadOfSentence = new WeakMap<Words, ModelThread>();
  const send = (call: ModelCall): Promise<unknown> => {
    const [, sentence] = call;
    let thread = threadOfSentence.get(sentence);
    thread ??= threads.toSorted((a, b) => a.waiting.size - b.waiting.size).at(0);
    if (!thread || (thread.waiting.size > 0 && threads.length < most && !threadOfSentence.has(sentence))) {
      threads.push((thread = new ModelThread()));
    }
    threadOfSentence.set(sentence, thread);
    return thread.call(call);
  };
  return remembering(modelThrough(send));
}
