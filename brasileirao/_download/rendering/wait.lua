-- Load a page in Splash, and wait until ready.js sees its table or the time is up.
function main(splash, args)
  splash.images_enabled = false
  splash.media_source_enabled = false
  splash.html5_media_enabled = false
  splash.resource_timeout = args.wait
  splash:set_user_agent(args.headers["User-Agent"])
  -- Splash would send the page's headers on to wherever it redirects.
  local credentials = args.headers["Authorization"]
  local origin = string.sub(args.url, 1, string.find(args.url .. "/", "/", #"https://" + 1, true) - 1) .. "/"
  args.headers["Authorization"] = nil
  splash:on_request(function (request)
    if credentials and string.sub(request.url, 1, #origin) == origin then
      request:set_header("Authorization", credentials)
    end
  end)
  assert(splash:go{args.url, headers = args.headers})
  local ready = splash:jsfunc(args.ready)
  local waited = 0
  while waited < args.wait and not ready(args.rows_seen) do
    splash:wait(args.poll)
    waited = waited + args.poll
  end
  return {html = splash:html(), url = splash:url()}
end
