# Settings for your own relay. Save them as /etc/ntfy/server.yml.

listen-http: 127.0.0.1:2586
web-root: disable
# Without this, all players share one rate limit, because every request comes from the proxy.
behind-proxy: true

# A turn waits this long for a friend who is away. The default is 12 hours.
cache-duration: 168h
cache-file: /var/cache/ntfy/cache.db
# Writing each message to disk by itself is what limits the load. Keep the timeout under 3 seconds,
# which is when a page that has just connected looks for the messages that it missed.
cache-batch-size: 1000
cache-batch-timeout: 1s

# Enough for a school of 100 players at one address. By default an address gets 30 streams, and 60
# requests followed by one every 5 seconds. Raising only the burst would just postpone the refusals.
visitor-subscription-limit: 200
visitor-request-limit-burst: 600
visitor-request-limit-replenish: 50ms

# Each pair of friends has a topic, which ntfy counts until 16 hours after its last use. The
# default limit is 15,000.
global-topic-limit: 200000
