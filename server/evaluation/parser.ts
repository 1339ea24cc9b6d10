// Scores the shipped tagger and parser on the English Web Treebank's development split.
import { scoreParser } from './parser-score';
import { readTreebank, withOurTokens } from './treebank';

const dev = readTreebank('dev');
console.table({ 'our tokens': scoreParser(dev.map(withOurTokens)), "the treebank's tokens": scoreParser(dev) });
