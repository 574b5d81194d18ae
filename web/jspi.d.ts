// JavaScript Promise Integration, which TypeScript does not describe yet.
declare namespace WebAssembly {
  class Suspending {
    constructor(wait: () => Promise<unknown>);
  }
  function promising(call: () => void): () => Promise<void>;
}
