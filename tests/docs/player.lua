-- Plays the example game with its keys, and prints how it ended. The game's main.lua lies beside this as game.lua.
require("game")
local ffi = require("ffi")
local W = ffi.load("warren")
local WAYS = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }

local function list(get, type)
    local items = ffi.new(type .. "[10000]")
    return items, tonumber(get(game.world, game.hero.floor, items, 10000))
end

-- By cell: the steps to the stairs down or the crown, round the stairs up.
local function stepsToGoal(level, width, height)
    local queue, steps = {}, {}
    local objects, count = list(W.warren_get_objects, "warren_object")
    for cell = 0, width * height - 1 do
        if level.kinds[cell] == W.STAIRS_DOWN then queue[1] = cell end
    end
    for index = 0, count - 1 do
        if ffi.string(objects[index].type) == "crown" then queue[1] = objects[index].y * width + objects[index].x end
    end
    steps[queue[1]] = 0
    for _, cell in ipairs(queue) do
        for _, next in ipairs({ cell - width, cell + 1, cell + width, cell - 1 }) do
            if not steps[next] and level.terrain[next] >= W.FLOOR and level.kinds[next] ~= W.STAIRS_UP then
                steps[next], queue[#queue + 1] = steps[cell] + 1, next
            end
        end
    end
    return steps
end

local function bestKey()
    local hero, info = game.hero, W.warren_get_info(game.world)
    local steps = stepsToGoal(W.warren_get_floor(game.world, hero.floor), info.width, info.height)
    local creatures, count = list(W.warren_get_creatures, "warren_creature")
    local best, fewest = "up", math.huge
    for _, key in ipairs({ "up", "right", "down", "left" }) do
        local x, y = hero.x + WAYS[key][1], hero.y + WAYS[key][2]
        for index = 0, count - 1 do
            local one = creatures[index]
            if one.x == x and one.y == y and W.warren_is(game.world, one.species, "hound") == 1 then return key end
        end
        if (steps[y * info.width + x] or math.huge) < fewest then best, fewest = key, steps[y * info.width + x] end
    end
    return best
end

function love.errorhandler(message)
    print(debug.traceback(message))
    os.exit(1)
end

function love.run()
    love.load({ arg[2] })
    local dug = 0
    for turn = 1, 20000 do
        if arg[3] == "walks" then love.keypressed(bestKey()) end
        love.update(1)
        if turn % 500 == 1 or game.ending then love.draw() end
        if game.ending then break end
    end
    for _ in pairs(game.dust) do dug = dug + 1 end
    print(("%s Floor %d, %s"):format(game.ending, game.hero.floor, dug > 0 and "dug meanwhile" or "nothing dug"))
    return function() return 0 end
end
