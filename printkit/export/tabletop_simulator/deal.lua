-- Shuffles the secret pieces the first time that the table is loaded. A saved game is left as it is.
-- POOLS lists pieces that may change places: a deck or bag, if they have one, and the loose ones.

local function mix(pool)
  local places, loose = {}, {}
  for _, guid in ipairs(pool.loose) do
    local piece = getObjectFromGUID(guid)
    table.insert(loose, piece)
    table.insert(places, {position = piece.getPosition(), rotation = piece.getRotation(), smooth = false})
  end
  if not pool.deck then
    for _, piece in ipairs(loose) do
      local place = table.remove(places, math.random(#places))
      piece.setPosition(place.position)
      piece.setRotation(place.rotation)
    end
    return
  end
  local deck = getObjectFromGUID(pool.deck)
  for _, piece in ipairs(loose) do deck.putObject(piece) end
  Wait.time(function()
    deck.shuffle()
    Wait.time(function()
      for _, place in ipairs(places) do deck.takeObject(place) end
    end, 1)
  end, 2)
end

function onLoad(saved)
  if saved ~= nil and saved ~= "" then return end
  math.randomseed(os.time())
  Wait.time(function()
    for _, pool in ipairs(POOLS) do mix(pool) end
    for guid, positions in pairs(SPUN) do
      local position = math.random(positions)
      if position > 1 then getObjectFromGUID(guid).setState(position) end
    end
  end, 1)
end

function onSave()
  return "dealt"
end
