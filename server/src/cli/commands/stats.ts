import type { Command } from 'commander';

export function addStatsCommands(_program: Command): void {}
