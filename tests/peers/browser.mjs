// As much of a browser as the engines need to load a map: files come from the disk, and nothing is drawn.
import { existsSync, readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';

const { window } = new JSDOM('<!doctype html><body>', { pretendToBeVisual: true });
const blobs = new Map();

/** Answers every call with itself. */
const anything = () =>
  new Proxy(() => {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : key === 'then' ? undefined : anything()),
    apply: anything,
    set: () => true,
  });
window.HTMLCanvasElement.prototype.getContext = (kind) => (kind === '2d' ? anything() : null);

function finish(target, type) {
  const event = new window.Event(type);
  target.dispatchEvent(event);
  return event;
}

window.XMLHttpRequest = class extends window.EventTarget {
  open(_, path) {
    this.path = path.split('?')[0];
  }
  overrideMimeType() {}
  send() {
    setTimeout(() => {
      const isThere = existsSync(this.path);
      const bytes = isThere ? readFileSync(this.path) : Buffer.alloc(0);
      const response = this.responseType === 'blob' ? bytes : bytes.toString();
      Object.assign(this, { readyState: 4, status: isThere ? 200 : 404, response, responseText: response });
      const event = finish(this, 'load');
      this.onload?.(event);
    });
  }
};

Object.defineProperty(window.HTMLImageElement.prototype, 'src', {
  get: () => '',
  set(address) {
    const png = blobs.get(address);
    if (!png && !address.startsWith('data:')) return;
    const [width, height] = png ? [png.readUInt32BE(16), png.readUInt32BE(20)] : [32, 32];
    Object.assign(this, { width, height });
    for (const [key, value] of Object.entries({ naturalWidth: width, naturalHeight: height }))
      Object.defineProperty(this, key, { value, configurable: true });
    setTimeout(() => finish(this, 'load'));
  },
});

URL.createObjectURL = (bytes) => (blobs.set(`blob:${blobs.size}`, bytes), `blob:${blobs.size - 1}`);
URL.revokeObjectURL = () => {};
window.focus = () => {};
window.CanvasRenderingContext2D = class {};
globalThis.fetch = async (path) => new Response(readFileSync(path));
globalThis.window = globalThis.self = window;
for (const key of Object.getOwnPropertyNames(window))
  if (!(key in globalThis)) Object.defineProperty(globalThis, key, { get: () => window[key], configurable: true });
