-- Puts a text field on each space of a sheet. The saved state lists the spaces, with what is written in them.

local spaces = {}

function onLoad(saved)
  spaces = JSON.decode(saved)
  for number, space in ipairs(spaces) do
    local name = "write" .. number
    self.setVar(name, function(_, _, text) space.text = text end)
    self.createInput({
      input_function = name, function_owner = self, value = space.text, alignment = 3,
      position = {space.x, 0.11, space.z}, scale = {space.scale, 1, space.scale},
      width = 400, height = 300, font_size = 270,
    })
  end
end

function onSave()
  return JSON.encode(spaces)
end
