// The little of Node.js that the adapters use. Not every build of Node.js brings its types.
declare const process: {
  argv: string[];
  stdin: unknown;
  stdout: { write(text: string, done: (error: unknown) => void): void };
  exit(status: number): never;
};
declare module "readline" {
  function createInterface(options: { input: unknown }): AsyncIterable<string>;
}
declare module "crypto" {
  function createHash(name: string): { update(text: string): { digest(as: "hex"): string } };
}
declare module "fs" {
  function existsSync(file: string): boolean;
  function readFileSync(file: string, encoding: "utf8"): string;
  function writeSync(descriptor: number, text: string): void;
}
declare module "path" {
  function dirname(file: string): string;
  function join(...parts: string[]): string;
}
declare module "vm" {
  function runInThisContext(code: string, options?: { filename: string }): unknown;
}
