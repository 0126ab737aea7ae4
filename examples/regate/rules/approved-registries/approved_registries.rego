# METADATA
# title: Packages only from approved registries
# description: When the registry cannot be known, as for a package named by its URL, it asks.
package regate.rules["approved-registries"]

import data.regate.lib

# An entry also covers what lies below it. "default/" would approve each tool's own public registry.
approved := {"https://packages.example.com/", "registry.example.com/"}

programs := {"npm", "npx", "pnpm", "yarn", "bun", "bunx", "pip", "pip3", "pipx", "uv", "uvx", "poetry", "cargo", "go"}

# METADATA
# title: approved-registries
# custom: {verdict: deny, advice: Use packages.example.com or registry.example.com.}
findings contains lib.finding(rego.metadata.rule(), segment, $"The registry {source} is not approved.") if {
	some segment in installs

	# GOPROXY is a list, in which "direct" means any host.
	some source in regex.split(`[,|]`, segment.target.registry)
	not strings.any_prefix_match($"{source}/", approved)
}

# METADATA
# title: approved-registries-unknown
# custom: {verdict: ask, advice: Install by name from an approved registry.}
findings contains lib.finding(rego.metadata.rule(), segment, "Where this installs from is not known.") if {
	some segment in installs
	not segment.target.registry
}

installs contains segment if {
	some segment in input.segments
	segment.program in programs
	"install" in segment.effects
}

installs contains segment if {
	some segment in input.segments
	segment.program in {"docker", "podman"}
	segment.subcommand[0] != "compose"
	some verb in segment.subcommand
	verb in {"pull", "run"}
}
