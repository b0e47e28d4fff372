import './browser.mjs';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { TiledResource } from '@excaliburjs/plugin-tiled';
import { CollisionType, Scene, vec } from 'excalibur';
import { CASES, compare, floorsOf, runManual } from './exports.mjs';

after(() => window.close());

function seenIn(map) {
  const { width, height, tilewidth, tileheight } = map.map;
  const layers = map.getTileLayers();
  const layerNamed = (name) => map.getTileLayers(name)[0];
  const gids = new Map(layers.map((layer) => [layer.name, layer.data]));
  const isSolidAt = (x, y) =>
    layers.some(({ tilemap }) => {
      const point = vec(x * tilewidth, y * tileheight);
      const tile = tilemap.getTileByPoint(point);
      return tile?.isSolid && tile.getColliders().some((shape) => shape.localBounds.contains(point.sub(tile.pos)));
    });
  return {
    width,
    height,
    layers: [...gids.keys()],
    gidAt: (layer, x, y) => gids.get(layer)[y * width + x],
    propertiesAt: (layer, x, y) => Object.fromEntries(layerNamed(layer).getTileByCoordinate(x, y).tiledTile.properties),
    collidesAt: (x, y) => (isSolidAt(x + 0.3, y + 0.3) + isSolidAt(x + 0.7, y + 0.7)) / 2,
    objects: map.getObjectLayers().flatMap(({ name, objects }) =>
      objects.map(({ x, y, gid, tiledObject, class: type }) => ({
        layer: name,
        type,
        x: x / tilewidth,
        y: y / tileheight - (gid ? 1 : 0),
        properties: Object.fromEntries((tiledObject.properties ?? []).map(({ name, value }) => [name, value])),
      })),
    ),
  };
}

for (const extension of ['tmj', 'tmx'])
  for (const one of CASES)
    test(`Excalibur loads ${one.name} as .${extension}`, async ({ mock }) => {
      const warn = mock.method(console, 'warn', () => {});
      class OfThisFormat extends TiledResource {
        constructor(path, options) {
          super(path.replace(/tm.$/, extension), options);
        }
      }
      for (const truth of floorsOf(one, extension, 'excalibur')) {
        const scene = new Scene();
        const game = { start: async () => {}, currentScene: scene };
        const map = await runManual('Excalibur', { TiledResource: OfThisFormat, game }, 'map');
        compare(seenIn(map), truth);
        assert.ok(scene.actors.length >= truth.rooms.length);
        for (const { body } of scene.actors)
          assert.ok([CollisionType.Passive, CollisionType.PreventCollision].includes(body.collisionType));
      }
      for (const call of warn.mock.calls) assert.match(String(call.arguments), /officially supports 1\.10/);
    });
