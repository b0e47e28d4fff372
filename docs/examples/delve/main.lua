-- Delve: fetch the crown from the third floor, while dwarves dig and hounds hunt. Run it with `love delve [SEED]`.
local ffi = require("ffi")

-- The part of warren.h that the game uses.
ffi.cdef([[
typedef struct warren_world warren_world;
typedef struct { const char *name, *glyph; uint32_t color; } warren_look;
typedef struct { int64_t tick, usual_ticks; uint64_t seed; int width, height, floors, species_count, kind_count;
                 const warren_look *species, *kinds; } warren_info;
typedef struct { const uint8_t *terrain, *kinds, *plants; const int64_t* counts; } warren_floor;
typedef struct { int64_t id; int species, floor, x, y, facing, target_x, target_y, hidden, age;
                 double energy; const char* state; } warren_creature;
typedef struct { const char* type; int x, y, width, height, property_count; const void* properties; } warren_object;
typedef struct { int type, floor, x, y, from_floor, from_x, from_y, species; int64_t id; } warren_event;
typedef struct { int x, y; } warren_cell;
enum { BEDROCK, ROCK, FLOOR, DOOR, STAIRS_DOWN = 1, STAIRS_UP, NO_PLANT = 255, TERRAIN_CHANGED = 1, MOVED = 5 };
const char* warren_error(void);
warren_world* warren_open_text(const char* scenario, const char* settings);
void warren_close(warren_world*);
int warren_step(warren_world*, int64_t ticks);
int warren_apply(warren_world*, const char* changes);
int64_t warren_release(warren_world*, const char* species, int floor, int x, int y);
int warren_move(warren_world*, int64_t id, int floor, int x, int y);
int warren_remove(warren_world*, int64_t id);
const warren_info* warren_get_info(warren_world*);
const warren_floor* warren_get_floor(warren_world*, int floor);
int warren_get_creature(warren_world*, int64_t id, warren_creature* out);
int64_t warren_get_creatures(warren_world*, int floor, warren_creature* out, size_t capacity);
int64_t warren_get_objects(warren_world*, int floor, warren_object* out, size_t capacity);
const char* warren_property(const warren_object*, const char* name);
int warren_is(warren_world*, int species, const char* name_or_tag);
int warren_poll(warren_world*, warren_event* out);
int64_t warren_find_route(warren_world*, int floor, warren_cell* out, size_t capacity);
]])
local W = ffi.load("warren")

local TICK, TILE, SIGHT = 1 / 10, 28, 18
local KEYS = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local GROUND = { [W.BEDROCK] = 0x08080c, [W.ROCK] = 0x1c1b26, [W.FLOOR] = 0x453d36, [W.DOOR] = 0xa5713a }
local SIGNS = { chest = "$", crown = "W" }

game = { seed = 0 }
local world, info
local hero, event = ffi.new("warren_creature"), ffi.new("warren_event")

local function check(result)
    assert(result ~= nil and result ~= -1, ffi.string(W.warren_error()))
    return result
end

-- Calls `visit` for each creature, object or cell that a function of the library lists for the hero's floor.
local function each(list, type, visit)
    local count = tonumber(check(list(world, hero.floor, nil, 0)))
    local items = ffi.new(type .. "[?]", count)
    list(world, hero.floor, items, count)
    for index = 0, count - 1 do visit(items[index]) end
end

local function changeAt(x, y, change)
    check(W.warren_apply(world, ("{%s, area: [%d, %d, 1, 1], floor: %d}"):format(change, x, y, hero.floor)))
end

local function start(seed)
    world = ffi.gc(check(W.warren_open_text(love.filesystem.read("dungeon.yaml"), "seed: " .. seed)), W.warren_close)
    info = W.warren_get_info(world)
    check(W.warren_step(world, info.usual_ticks))
    local first = ffi.new("warren_cell")
    check(W.warren_find_route(world, 1, first, 1))
    W.warren_get_creature(world, check(W.warren_release(world, "hero", 1, first.x, first.y)), hero)
    while W.warren_poll(world, event) == 1 do end
    game = { seed = seed, world = world, hero = hero, gold = 0, clock = 0, came = {}, dust = {} }
end

local function pickUp()
    local found
    each(W.warren_get_objects, "warren_object", function(object)
        if object.x == hero.x and object.y == hero.y and SIGNS[ffi.string(object.type)] then
            found = ffi.string(object.type)
            local gold = W.warren_property(object, "gold")
            game.gold = game.gold + (gold ~= nil and tonumber(ffi.string(gold)) or 0)
        end
    end)
    if found then changeAt(hero.x, hero.y, "unplace: " .. found) end
    if found == "crown" then game.ending = "The crown is yours!" end
end

-- A step strikes a hound, digs rock at the third blow, or walks. Stairs are taken at once.
local function act(x, y)
    local level, cell, foe = W.warren_get_floor(world, hero.floor), y * info.width + x, nil
    each(W.warren_get_creatures, "warren_creature", function(one)
        if one.x == x and one.y == y and W.warren_is(world, one.species, "predator") == 1 then foe = one.id end
    end)
    game.blows = level.terrain[cell] == W.ROCK and (game.blows or 0) + 1 or 0
    if foe then return check(W.warren_remove(world, foe)) end
    if game.blows % 3 == 0 and level.terrain[cell] == W.ROCK then return changeAt(x, y, "paint: floor, over: diggable") end
    local climb = ({ [W.STAIRS_DOWN] = 1, [W.STAIRS_UP] = -1 })[level.kinds[cell]] or 0
    if W.warren_move(world, hero.id, hero.floor + climb, x, y) == 0 then
        W.warren_get_creature(world, hero.id, hero)
        pickUp()
    end
end

local function tick()
    for key, way in pairs(KEYS) do
        if not game.ending and (key == game.pressed or (not game.pressed and love.keyboard.isDown(key))) then
            act(hero.x + way[1], hero.y + way[2])
            break
        end
    end
    game.pressed, game.came = nil, {}
    check(W.warren_step(world, 1))
    if W.warren_get_creature(world, hero.id, hero) ~= 0 then game.ending = game.ending or "The hounds have you." end
    while W.warren_poll(world, event) == 1 do
        if event.type == W.MOVED and event.floor == event.from_floor then
            game.came[tonumber(event.id)] = { event.from_x - event.x, event.from_y - event.y }
        elseif event.type == W.TERRAIN_CHANGED and event.floor == hero.floor then
            game.dust[event.y * info.width + event.x] = tonumber(info.tick)
        end
    end
end

-- Where a creature is drawn, on its way from its last cell.
local function glide(creature)
    local came, left = game.came[tonumber(creature.id)] or { 0, 0 }, 1 - game.clock / TICK
    return creature.x + came[1] * left, creature.y + came[2] * left
end

-- Sets the colour, dimmed by the distance from the hero's lamp.
local function lit(color, x, y, alpha)
    local light = math.max(0.4, math.min(1, 1.5 - math.sqrt((x - hero.x) ^ 2 + (y - hero.y) ^ 2) / SIGHT)) / 255
    love.graphics.setColor(bit.rshift(color, 16) * light, bit.rshift(color, 8) % 256 * light, color % 256 * light, alpha)
end

local function sign(text, color, x, y, alpha)
    lit(color, x, y, alpha)
    love.graphics.printf(text, x * TILE, y * TILE, TILE, "center")
end

local function drawCell(level, x, y)
    local cell = y * info.width + x
    lit(GROUND[level.terrain[cell]], x, y)
    love.graphics.rectangle("fill", x * TILE, y * TILE, TILE - 1, TILE - 1)
    lit(0xffe9b0, x, y, math.max(0, 0.7 - (tonumber(info.tick) - (game.dust[cell] or 0)) / 30))
    love.graphics.rectangle("fill", x * TILE, y * TILE, TILE - 1, TILE - 1)
    if level.kinds[cell] ~= 0 then
        sign(ffi.string(info.kinds[level.kinds[cell]].glyph), 0xffffff, x, y)
    elseif level.plants[cell] ~= W.NO_PLANT then
        local plant = info.species[level.plants[cell]]
        sign(ffi.string(plant.glyph), plant.color, x, y)
    end
end

function love.draw()
    local width, height = love.graphics.getDimensions()
    local level, cameraX, cameraY = W.warren_get_floor(world, hero.floor), glide(hero)
    local across, down = math.ceil(width / TILE / 2) + 1, math.ceil(height / TILE / 2) + 1
    love.graphics.translate(math.floor(width / 2 - (cameraX + 0.5) * TILE), math.floor(height / 2 - (cameraY + 0.5) * TILE))
    for y = math.max(hero.y - down, 0), math.min(hero.y + down, info.height - 1) do
        for x = math.max(hero.x - across, 0), math.min(hero.x + across, info.width - 1) do drawCell(level, x, y) end
    end
    each(W.warren_get_objects, "warren_object", function(object)
        sign(SIGNS[ffi.string(object.type)] or "", 0xffd24a, object.x, object.y)
    end)
    each(W.warren_get_creatures, "warren_creature", function(one)
        sign(ffi.string(info.species[one.species].glyph), info.species[one.species].color, glide(one))
    end)
    love.graphics.origin()
    love.graphics.setColor(0, 0, 0, 0.8)
    love.graphics.rectangle("fill", 0, 0, width, 40)
    love.graphics.setColor(1, 1, 1)
    local advice = game.ending and game.ending .. " R starts again." or "Arrows walk, dig and strike. Find the crown."
    love.graphics.print(("Floor %d of %d    Gold %d    %s"):format(hero.floor, info.floors, game.gold, advice), 12, 7)
end

function love.load(arguments)
    love.graphics.setFont(love.graphics.newFont(22))
    start(tonumber(arguments[1]) or os.time())
end

function love.update(seconds)
    game.clock = game.clock + math.min(seconds, TICK)
    if game.clock >= TICK then
        game.clock = game.clock - TICK
        tick()
    end
end

function love.keypressed(key)
    if KEYS[key] then game.pressed = key end
    if key == "r" then start(game.seed + 1) end
    if key == "escape" then love.event.quit() end
end
