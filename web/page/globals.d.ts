type Failure = "download" | "unsupported" | "crash";

/** What game/host/browser.py turns into a signal: its kind, then its fields. */
type Signal = [kind: string, ...fields: (string | number | boolean | number[])[]];

type Send = (signal: Signal) => void;

/** The fields of `Voice` in game/engine/host.py, then how long its release takes. */
type Voice = [
  sound: string,
  volume: number,
  rate: number,
  pan: number,
  holdSeconds: number,
  releaseSeconds: number,
];

interface Download {
  url: string;
  bytes: number;
  /** A bundle is gzipped unless it says this. */
  isXz?: boolean;
}

/** What `Staging.add_packs` in web/bundler/staging.py gives. */
interface PackManifest {
  worker: string;
  packs: Record<string, Download>;
  sharedPack: string;
  /** The empty address is the front page. */
  packOfAddress: Record<string, string>;
  /** The address of the one game that this site holds, or empty if it has the launcher. */
  only: string;
}

/** Written into the page by web/bundler/own_page.py. */
interface Manifest extends PackManifest {
  loader: Download;
  glue: Download;
  interpreter: Download;
  library: Download;
  pygame: Download;
  game: Download;
  /** Pyodide's lock file, less its list of packages. */
  lock: object;
}

/** By name. Pixels are compact, except in the packs that start-up waits for. */
type PackFiles = Map<string, Uint8Array<ArrayBuffer> | import("./modules/compact.js").Compact>;

/** What the bridge needs from the page around it, ours or pygbag's. */
interface Surroundings {
  canvas: HTMLCanvasElement;
  nowMilliseconds(): number;
  onlyGame: string;
  fetchPack(name: string, onShare: (share: number) => void): Promise<PackFiles>;
  installPack(files: PackFiles): void;
  finishLoading(): void;
  notify(message: string): void;
  announce(words: string): void;
  fail(kind: Failure, details: string, replay?: string): void;
  hasFailed(): boolean;
}

/** A file in Emscripten's in-memory file system. */
interface MemoryFile {
  usedBytes: number;
  stream_ops: {
    read(stream: unknown, heap: Int8Array, at: number, count: number, position: number): number;
  };
}

/** The little that we use of Pyodide. */
interface Pyodide {
  FS: {
    lookupPath(path: string): { node: MemoryFile };
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
  };
  canvas: { setCanvas2D(canvas: HTMLCanvasElement): void };
  pyimport(name: "display_loop"): { launch(apk: string, folder: string): () => void };
}

/** Only Chromium has it, so TypeScript's library does not. */
declare class EditContext extends EventTarget {
  readonly text: string;
  updateText(start: number, end: number, text: string): void;
  updateSelection(start: number, end: number): void;
}

interface HTMLElement {
  editContext: EditContext | null;
}

interface Document {
  /** Only in Chromium. */
  featurePolicy?: { allowsFeature(feature: string): boolean };
}

interface Window {
  arcade: { state(): Promise<unknown>; replay(): Promise<unknown> };
  /** Python sets `last_call`, once it is running. */
  arcadeBridge: { last_call?: () => void; [method: string]: unknown };
  arcadePage: {
    ask?: (topic: string) => Promise<unknown>;
    fail(kind: Failure, details: string, replay?: string): void;
    hasFailed(): boolean;
  };
}

/** Older browsers lack it. */
interface ArrayBuffer {
  transfer?(bytes: number): ArrayBuffer;
}
