// All that puzzlescript.cjs uses of the PuzzleScript engine. stand_in/ has the same.
type ScriptBits = { data: Int32Array; iszero(): boolean };
type ScriptBackup = { dat: Int32Array | number[] };
type ScriptCell = { replacement?: { randomEntityMask: ScriptBits; randomDirMask: ScriptBits } };
type ScriptRule = { isRandom: boolean; patterns: ScriptCell[][]; commands: string[][] };
type ScriptLevel = {
  height: number;
  objects: Int32Array; // missing in a message between levels
  calcBackgroundMask(game: typeof state): ScriptBits;
};

declare const state: {
  metadata: object;
  glyphDict: Record<string, number[]>; // an object for each layer, or -1
  idDict: string[];
  backgroundlayer: number;
  playerMask: ScriptBits | [boolean, ScriptBits];
  rules: ScriptRule[][];
  lateRules: ScriptRule[][];
  levels: ScriptLevel[];
};
declare const level: ScriptLevel;
declare const STRIDE_OBJ: number;
declare let againing: boolean, winning: boolean, textMode: boolean, messagetext: string;
declare let restartTarget: ScriptBackup, backups: ScriptBackup[], errorStrings: string[];
declare let RandomGen: RNG;
declare class RNG {
  constructor(seed: string);
}

declare function compile(command: string[], source: string): void;
declare function levelFromString(game: typeof state, lineAndRows: (number | string)[]): ScriptLevel;
declare function loadLevelFromState(game: typeof state, index: number, seed: string): void;
declare function processInput(input: number): boolean;
declare function checkWin(): void;
declare function DoRestart(): void;
declare function backupLevel(): ScriptBackup;
declare function restoreLevel(backup: ScriptBackup): void;
