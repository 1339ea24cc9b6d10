import type { Command } from 'commander';

export function addSuggestCommands(_program: Command): void {}
