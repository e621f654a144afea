// The little of Node.js that the adapter uses. Not every build of Node.js brings its types.
declare const process: { stdin: unknown };
declare module "readline" {
  function createInterface(options: { input: unknown }): AsyncIterable<string>;
}
