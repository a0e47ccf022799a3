export { accept, refuse, type Checked, type Coded } from './checked.ts';
export { TABLE_LANE, type Game, type GameTypes, type Lane } from './game.ts';
export { gameIdOf, mergeLogs, type Log, type LogEntry, type Play } from './log.ts';
export { replay, type Replay, type Status } from './replay.ts';
export type { Result, SeatResult } from './result.ts';
export type { Seat } from './schemas.ts';
export type { CoreRefusal, Step } from './step.ts';
