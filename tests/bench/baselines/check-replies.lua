-- For wrk, with one thread: counts the replies that are not a 200 with the body given after `--`.
local thread

function setup(started) thread = started end

function init(args) expected, wrong = args[1], 0 end

function response(status, _, body)
  if status ~= 200 or body ~= expected then wrong = wrong + 1 end
end

function done(summary)
  local errors = summary.errors
  local failed = thread:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  print(string.format('{"rate": %f, "failed": %d}', summary.requests / summary.duration * 1e6, failed))
end
