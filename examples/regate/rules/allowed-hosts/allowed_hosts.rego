# METADATA
# title: Only listed hosts on the network
# description: |
#   It covers the hosts that a command or WebFetch names, and git's remotes. When a host cannot be known, it asks.
#   It does not see what a script or an uncatalogued program contacts, so it is no firewall.
package regate.rules["allowed-hosts"]

import data.regate.lib

allowed := {"localhost", "127.0.0.1", "::1", "github.com", "**.github.com", "example.com", "**.example.com"}

# METADATA
# title: allowed-hosts
# custom: {verdict: deny, advice: Ask the security team to add it.}
findings contains lib.finding(rego.metadata.rule(), segment, $"{host} is not an allowed host.") if {
	some segment in input.segments
	some host in hosts(segment)
	host != ""
	every pattern in allowed { not glob.match(pattern, ["."], host) }
}

# METADATA
# title: allowed-hosts-unknown
# custom: {verdict: ask, advice: Write the address out.}
findings contains lib.finding(rego.metadata.rule(), segment, "The host that this contacts is not known.") if {
	some segment in input.segments
	"" in hosts(segment)
}

hosts(segment) := {url.host | some url in segment.urls} | {git_host(segment) | uses_remote(segment)}

uses_remote(segment) if {
	segment.program == "git"
	segment.subcommand[0] in {"push", "pull", "fetch", "clone", "ls-remote"}
}

# A remote is scheme://host/path, user@host:path, or a path on this machine.
git_host(segment) := "" if {
	not segment.target.remote_url
} else := lower(found[0][1]) if {
	address := segment.target.remote_url
	contains(address, ":")
	not startswith(address, "file:")
	found := regex.find_all_string_submatch_n(`^(?:[\w+]+://)?(?:[^@/]*@)?([^:/]+)`, address, 1)
} else := "localhost"
