-- Makes wrk count the answers that are wrong. Its arguments are a word that no page may hold, then what each must.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  wanted, wrong = args, 0
end

function response(status, headers, body)
  local is_right = status == 200 and not body:find(wanted[1], 1, true)
  for place = 2, #wanted do
    is_right = is_right and body:find(wanted[place], 1, true)
  end
  if not is_right then wrong = wrong + 1 end
end

function done()
  print("Wrong answers: " .. threads[1]:get("wrong"))
end
