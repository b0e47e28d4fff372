// A user's tileset of 24-pixel tiles, in a folder beside the map.
import { mkdirSync, writeFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';

export const SIDE = 24;

function blackPng(width, height) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const checksum = gzipSync(body).subarray(-8, -4).reverse();
    return Buffer.concat([word(data.length), body, checksum]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const tag = (name, fields, ...children) =>
  `<${name} ${Object.entries(fields).map(([key, value]) => `${key}="${value}"`).join(' ')}>${children.flat().join('')}</${name}>`;
const propertiesTag = (list) => tag('properties', {}, list.map((one) => tag('property', one)));
const HEAD = { name: 'cave', tilewidth: SIDE, tileheight: SIDE };

function writeCollection() {
  const tiles = ['rock', 'floor'].map((name, index) => {
    writeFileSync(`art/${name}.png`, blackPng(SIDE, SIDE));
    const image = tag('image', { source: `${name}.png`, width: SIDE, height: SIDE });
    return tag('tile', { id: index }, propertiesTag([{ name: 'warren', value: name }]), image);
  });
  writeFileSync('art/cave.tsx', tag('tileset', { ...HEAD, tilecount: 2, columns: 0 }, tiles));
  return 'art/cave.tsx';
}

/** Tile N has rock where N has a bit. A last tile is floor. Returns its path. */
export function writeTileset({ type, shapes, json, collection }) {
  mkdirSync('art');
  if (collection) return writeCollection();
  const count = type === 'corner' ? 16 : 256;
  const head = { ...HEAD, margin: 0, spacing: 0, columns: 16, tilecount: count + 16 };
  const image = { width: 16 * SIDE, height: (count / 16 + 1) * SIDE };
  writeFileSync('art/cave.png', blackPng(image.width, image.height));
  const bitOf = (id, place) => (type === 'corner' ? place % 2 && (id >> (place >> 1)) & 1 : (id >> place) & 1);
  const wangtiles = Array.from({ length: count }, (_, tileid) => ({
    tileid,
    wangid: Array.from({ length: 8 }, (_, place) => bitOf(tileid, place)),
  }));
  const half = SIDE / 2;
  const quarters = [[half, 0], [half, half], [0, half], [0, 0]].map(([x, y], id) => ({ id, x, y, width: half, height: half }));
  const shapesOf = (tile) => quarters.filter(({ id }) => type !== 'corner' || (tile >> id) & 1);
  const hardness = [{ name: 'hardness', type: 'int', value: 3 }];
  const floor = [{ name: 'warren', type: 'string', value: 'floor' }];
  const animation = [count, count + 1].map((tileid) => ({ tileid, duration: 100 }));
  const colour = { name: 'rock', color: '#ff0000', tile: -1, probability: 1 };
  const set = { name: 'walls', type, tile: -1 };
  if (json) {
    const objects = quarters.map((shape) => ({ ...shape, name: '', type: '', rotation: 0, visible: true }));
    const layer = { type: 'objectgroup', draworder: 'index', name: '', x: 0, y: 0, opacity: 1, visible: true };
    const tiles = wangtiles.map(({ tileid }) => ({ id: tileid, properties: hardness, objectgroup: { ...layer, objects } }));
    tiles.push({ id: count, properties: floor, animation });
    const wangsets = [{ ...set, colors: [colour], wangtiles }];
    const picture = { image: 'cave.png', imagewidth: image.width, imageheight: image.height };
    writeFileSync('art/cave.tsj', JSON.stringify({ type: 'tileset', ...head, ...picture, tiles, wangsets }));
    return 'art/cave.tsj';
  }
  const bodyOf = (tile) =>
    shapes && shapesOf(tile).length > 0
      ? tag('objectgroup', { draworder: 'index', id: 2 }, shapesOf(tile).map((shape) => tag('object', shape)))
      : '';
  writeFileSync('art/cave.tsx', tag('tileset', { version: '1.8', tiledversion: '1.8.2', ...head },
    tag('image', { source: 'cave.png', ...image }),
    wangtiles.map(({ tileid }) => tag('tile', { id: tileid }, propertiesTag(hardness), bodyOf(tileid))),
    tag('tile', { id: count }, propertiesTag(floor), tag('animation', {}, animation.map((one) => tag('frame', one)))),
    tag('wangsets', {}, tag('wangset', set, tag('wangcolor', colour), wangtiles.map((one) => tag('wangtile', one))))));
  return 'art/cave.tsx';
}
