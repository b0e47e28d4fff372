import './browser.mjs';
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { CASES, compare, floorsOf, runManual } from './exports.mjs';

const Phaser = createRequire(import.meta.url)('./node_modules/phaser/dist/phaser.js');
after(() => window.close());

async function started() {
  const Halls = await runManual('Phaser', { Phaser }, 'Halls');
  return new Promise((resolve, reject) => {
    class Watched extends Halls {
      create() {
        try {
          super.create();
          resolve(this);
        } catch (error) {
          reject(error);
        }
      }
    }
    const physics = { default: 'arcade' };
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, physics, scene: Watched });
  });
}

function seenIn({ map }) {
  const tileAt = (layer, x, y) => map.getTileAt(x, y, false, layer);
  return {
    width: map.width,
    height: map.height,
    layers: map.getTileLayerNames(),
    gidAt: (layer, x, y) => tileAt(layer, x, y)?.index ?? 0,
    propertiesAt: (layer, x, y) => tileAt(layer, x, y).properties,
    collidesAt: (x, y) => map.getTileLayerNames().some((layer) => tileAt(layer, x, y)?.collides ?? false),
    objects: map.objects.flatMap(({ name, objects }) =>
      objects.map(({ type, x, y, gid, properties = [] }) => ({
        layer: name,
        type,
        x: x / map.tileWidth,
        y: y / map.tileHeight - (gid ? 1 : 0),
        properties: Object.fromEntries(properties.map(({ name, value }) => [name, value])),
      })),
    ),
  };
}

for (const one of CASES)
  test(`Phaser loads ${one.name}`, { timeout: 120_000 }, async ({ mock }) => {
    const warn = mock.method(console, 'warn');
    for (const truth of floorsOf(one, 'tmj', 'phaser')) {
      const scene = await started();
      scene.game.loop.stop();
      assert.equal(scene.physics.world.bodies.size + scene.physics.world.staticBodies.size, 0);
      assert.ok(scene.map.tilesets.every(({ image }) => image));
      compare(seenIn(scene), truth);
    }
    assert.equal(warn.mock.callCount(), 0);
  });
