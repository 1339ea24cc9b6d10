import { type Connection, type ConnectionOptions, ErrorCodes, Message, ResponseError } from 'vscode-languageserver';

const OUT_OF_TURN = 'qamr/outOfTurn';

/** A connection that refuses requests before `initialize` and after `shutdown`, as the protocol asks and the library does not. */
export function connectInTurn(connect: (options: ConnectionOptions) => Connection): Connection {
  let stage: 'new' | 'serving' | 'shut down' = 'new';
  const connection = connect({
    messageStrategy: {
      handleMessage(message, next) {
        if (!Message.isRequest(message)) return next(message);
        const inTurn = stage === (message.method === 'initialize' ? 'new' : 'serving');
        if (inTurn) stage = message.method === 'shutdown' ? 'shut down' : 'serving';
        return next(inTurn ? message : Object.assign(message, { method: OUT_OF_TURN }));
      },
    },
  });
  connection.onRequest(OUT_OF_TURN, () =>
    stage === 'new'
      ? new ResponseError(ErrorCodes.ServerNotInitialized, 'Send "initialize" first.')
      : new ResponseError(ErrorCodes.InvalidRequest, `The server is ${stage}.`),
  );
  return connection;
}
