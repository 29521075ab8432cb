-- Load a page in Splash, and wait until ready.js sees its table or the time is up.

-- The seconds that are kept for handing the page over before Splash's own timeout.
local LAST_SECONDS = 3

function main(splash, args)
  local began = os.time()
  splash.images_enabled = false
  splash.media_source_enabled = false
  splash.html5_media_enabled = false
  splash.resource_timeout = args.wait
  splash:set_user_agent(args.headers["User-Agent"])
  for _, cookie in ipairs(args.cookies) do
    splash:add_cookie(cookie)
  end
  splash:autoload("window.addEventListener('error', function (e) { window.brasileiraoError = e.message; })")

  -- Splash would send the page's headers on to wherever it redirects.
  local credentials = args.headers["Authorization"]
  local origin = string.sub(args.url, 1, string.find(args.url .. "/", "/", #"https://" + 1, true) - 1) .. "/"
  args.headers["Authorization"] = nil
  local is_first = true
  splash:on_request(function (request)
    if is_first then  -- The page itself may take longer than what it loads.
      request:set_timeout(args.timeout)
      is_first = false
    end
    if credentials and string.sub(request.url, 1, #origin) == origin then
      request:set_header("Authorization", credentials)
    end
  end)

  local loaded, failure = splash:go{args.url, headers = args.headers}
  if not loaded then
    return {failure = failure}
  end

  local ready = splash:jsfunc(args.ready)
  local waited = 0
  while not ready(args.rows_seen) do
    if waited >= args.wait or os.time() - began >= args.timeout - LAST_SECONDS then
      return {html = splash:html(), url = splash:url(), script_error = splash:evaljs("window.brasileiraoError")}
    end
    splash:wait(args.poll)
    waited = waited + args.poll
  end
  return {html = splash:html(), url = splash:url()}
end
