import { createRequire } from 'node:module';
import { runProgram } from './program';

void runProgram(() => void createRequire(__filename)('./server.js'));
