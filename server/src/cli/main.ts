import { createRequire } from 'node:module';
import { readModelsWith } from '../english/models';
import { modelsBeside } from '../node/disk';
import { runProgram } from './program';

readModelsWith(modelsBeside(__dirname));
void runProgram(() => void createRequire(__filename)('./server.js'));
