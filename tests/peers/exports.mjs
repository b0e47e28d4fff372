// Real exports, and what an engine has to find in them. Warren's .json of the same run is the truth.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SIDE, writeTileset } from './tilesets.mjs';

const read = (path) => readFileSync(path, 'utf8');

const FLOOR = `size: 40x30
ticks: 20
terrains: [water, ore, chasm]
species: [moss, mouse]
start:
  - {paint: floor, area: [[2, 2, 12, 9], [15, 2, 12, 9], [4, 11, 1, 6], [2, 17, 20, 8]]}
  - {paint: door, area: [14, 5, 1, 1]}
  - {paint: water, area: [4, 19, 3, 2]}
  - {paint: chasm, area: [17, 20, 2, 2]}
  - {paint: ore, area: [27, 3, 2, 4]}
  - {release: moss, count: 30}
  - {release: mouse, count: 6}
  - {place: chest, count: 3, properties: {gold: 25, weight: 1.5, locked: true, label: "Ann's <b> & é"}}
markers: {well: [5, 5]}
`;

/** Paints a layer and adds an object, as a user of Tiled would. */
function workOn(path, { width, height }, side) {
  const tiles = Array.from({ length: width * height }, (_, cell) => (cell === width * 3 + 3 ? 3 : 0));
  const sign = { id: 9000, name: 'sign', type: 'sign', x: 3 * side, y: 3 * side, width: side, height: side, rotation: 0 };
  if (path.endsWith('.tmx')) {
    const fields = Object.entries(sign).map(([key, value]) => `${key}="${value}"`);
    const layers =
      `<layer id="90" name="decor" width="${width}" height="${height}"><data encoding="csv">${tiles}</data>` +
      `</layer><objectgroup id="91" name="mine"><object ${fields.join(' ')}/></objectgroup></map>`;
    return writeFileSync(path, read(path).replace('</map>', layers));
  }
  const map = JSON.parse(read(path));
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  map.layers.push(
    { ...layer, id: 90, name: 'decor', type: 'tilelayer', width, height, data: tiles },
    { ...layer, id: 91, name: 'mine', type: 'objectgroup', draworder: 'topdown', objects: [{ ...sign, visible: true }] },
  );
  writeFileSync(path, JSON.stringify(map));
}

export const CASES = [
  { name: 'one floor' },
  { name: 'a dungeon', source: ['deep-dungeon', '--seed', '7'] },
  { name: 'a merged map', merges: true },
  { name: 'a mixed set', art: { type: 'mixed' } },
  { name: 'a mixed set with shapes', art: { type: 'mixed', shapes: true } },
  { name: 'a corner set', art: { type: 'corner' } },
  { name: 'a corner set with shapes', art: { type: 'corner', shapes: true } },
  { name: 'a set in JSON', art: { type: 'mixed', shapes: true, json: true } },
  { name: 'a collection of pictures', art: { collection: true } },
  { name: 'a merged map with art', art: { type: 'mixed' }, merges: true },
];

/** Exports a case, and yields the truth of each floor while its map is ./halls.EXTENSION. */
export function* floorsOf({ name, source = ['floor.yaml'], art, merges }, extension, engine) {
  const folder = resolve(import.meta.dirname, 'maps', engine, `${name} ${extension}`.replaceAll(' ', '-'));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  writeFileSync('floor.yaml', FLOOR);
  const map = `halls.${extension}`;
  const options = [...source, '--threads', '1', '--out', map, '--out', 'truth.json'];
  if (art) options.push('--tileset', writeTileset(art));
  const run = (...more) => execFileSync(process.env.WARREN, ['run', ...options, ...more], { stdio: 'pipe' });
  run();
  if (merges) {
    workOn(map, JSON.parse(read('truth.json')), art ? SIDE : 16);
    run('--seed', '2');
  }
  const truth = JSON.parse(read('truth.json'));
  for (const floor of truth.floors ?? [truth]) {
    if (floor.floor > 1) copyFileSync(`halls-floor-${floor.floor}.${extension}`, map);
    yield { ...floor, layers: tileLayersIn(map), art, merges };
  }
}

function tileLayersIn(path) {
  const text = read(path);
  if (path.endsWith('.tmj'))
    return Object.fromEntries(JSON.parse(text).layers.flatMap(({ name, data }) => (data ? [[name, data]] : [])));
  const layers = text.matchAll(/<layer [^>]*name="([^"]*)".*?<data[^>]*>(.*?)<\/data>/gs);
  return Object.fromEntries([...layers].map(([, name, csv]) => [name, csv.split(',').map(Number)]));
}

/** Runs the manual's lines under a heading, and returns the value of `result` after them. */
export function runManual(heading, names, result) {
  const [, code] = read(process.env.MANUAL).match(new RegExp(`## ${heading}\n.*?\`\`\`js\n(.*?)\`\`\``, 's'));
  const AsyncFunction = (async () => {}).constructor;
  return new AsyncFunction(...Object.keys(names), `${code}\nreturn ${result};`)(...Object.values(names));
}

/**
 * `seen` is what an engine made of a map: its size, the names of its `layers`, `gidAt(layer, x, y)`,
 * `propertiesAt(layer, x, y)`, `collidesAt(x, y)`, and `objects` as {layer, type, x, y, properties}, in cells.
 */
export function compare(seen, truth) {
  const rows = (at) => truth.cells.map((row, y) => [...row].map((sign, x) => at(x, y, truth.legend[sign])).join(' '));
  const FLIPS = 2 ** 29;
  assert.deepEqual([seen.width, seen.height], [truth.width, truth.height]);
  assert.deepEqual(seen.layers, Object.keys(truth.layers));
  for (const [layer, gids] of Object.entries(truth.layers))
    assert.deepEqual(rows((x, y) => seen.gidAt(layer, x, y) % FLIPS), rows((x, y) => gids[y * truth.width + x] % FLIPS));
  const plain = (name) => name.replace('bedrock', 'rock');
  assert.deepEqual(
    rows((x, y) => plain(seen.propertiesAt(truth.art ? 'cells' : 'terrain', x, y).warren)),
    rows((x, y, { name }) => plain(name)),
  );
  assert.deepEqual(rows((x, y) => +seen.collidesAt(x, y)), rows((x, y, { like }) => +like.endsWith('rock')));
  if (truth.art && !truth.art.collection) {
    const [layer, x, y] = [truth.art.type === 'corner' ? 'corners' : 'terrain', 34, 24];
    assert.equal(seen.propertiesAt(layer, x, y).hardness, 3, "the user's own property");
  }

  const inLayer = (name) => seen.objects.filter(({ layer }) => layer === name);
  const spots = (list) => list.map(({ type, species, x, y }) => `${type ?? species} ${x},${y}`).sort();
  assert.ok(truth.floor || [truth.rooms, truth.objects, truth.plants, truth.creatures].every(({ length }) => length));
  assert.deepEqual(inLayer('rooms').map(({ properties }) => properties.area), truth.rooms.map(({ area }) => area));
  assert.equal(inLayer('doors').length, truth.doors.length);
  assert.deepEqual(spots(inLayer('creatures')), spots(truth.creatures));
  for (const { x, y } of truth.plants) assert.ok(seen.gidAt('plants', x, y) > 0);
  for (const { x, y } of truth.markers) assert.ok(inLayer('markers').some((one) => one.x === x && one.y === y));
  const objects = truth.objects.slice(truth.markers.length);
  assert.deepEqual(spots(inLayer('objects')), spots(objects));
  for (const [index, { properties }] of objects.entries())
    for (const [key, value] of Object.entries(properties)) assert.equal(inLayer('objects')[index].properties[key], value);
  if (truth.merges) assert.deepEqual([spots(inLayer('mine')), seen.gidAt('decor', 3, 3)], [['sign 3,3'], 3]);
}
