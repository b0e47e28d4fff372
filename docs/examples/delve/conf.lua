function love.conf(t)
    t.window.title = "Delve"
    t.window.width, t.window.height = 1080, 640
    t.window.resizable = true
    t.modules.audio = false
end
