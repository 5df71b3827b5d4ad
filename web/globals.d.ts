// What the scripts in this folder get from elsewhere, for the type checker.

/** Go's wasm_exec.js, which the build puts ahead of page.js and worker.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From shared.js: fetches an asset, or throws an error that names it. */
declare var download: (url: string) => Promise<Response>;

/** From shared.js: compiles while downloading, if the host sends the wasm media type. */
declare var compileWasm: (response: Response) => Promise<WebAssembly.Module>;

/** From early.js: shows why the page cannot run. */
declare var showFailure: (text: string) => void;

// The build defines one of these constants at the top of each script.

declare const pageBuild: {
  pageWasm: string;
  workerWasm: string;
  workerScript: string;
  /** The size of both wasm files together, uncompressed. */
  wasmBytes: number;
};

declare const workerBuild: { wasm: string };

declare const offlineBuild: {
  version: string;
  /** Files named by their content, which never change. */
  assets: string[];
  /** Files that keep their name from one version to the next. */
  documents: string[];
};

interface Window {
  /** Backs app.Getenv. */
  goappGetenv(name: string): string | undefined;
  /** Set by go-app; calls the components' OnAppUpdate. */
  goappOnUpdate(): void;
  /** Reloads into the version that OnAppUpdate announced. */
  lifeboatApplyUpdate(): void;
}
