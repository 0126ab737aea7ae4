package regate.preset

import data.regate.lib

# METADATA
# description: A name that points beyond the working copy, in any spelling (deploy, build:deployProd, predeploy2).
# scope: document
outward(name) if {
	some word in words(name)
	word in outward_words
}

outward(name) if regex.match(outward_stems, lower(name))

words(name) := regex.split(`[^a-z]+`, lower(regex.replace(name, `([a-z])([A-Z])|([A-Z])([A-Z][a-z])`, "$1$3 $2$4")))

outward_words := live_words | {
	"db", "seed", "seeds", "reset", "drop", "clean", "apply", "switch", "sync", "run", "start", "serve", "remote",
	"ship", "send", "notify", "wipe", "nuke", "rm", "flush", "flash", "submit", "promote", "bump", "ssh", "scp",
}

# These count inside a longer word too.
outward_stems := concat("|", [
	"deploy|publish|releas|push|upload|install|migrat|destroy|delete|remove|prune|purge|truncat|teardown",
	"provision|rollout|rollback|rsync|staging|production|prod($|[^u])|(drop|reset|seed)db|db(drop|reset|seed)",
])

live_words := {"prod", "production", "prd", "preprod", "staging", "stage", "stg", "uat", "live"}

# METADATA
# description: The variables, flags and operands that aim a segment at systems which others rely on.
# scope: document
live_settings contains [segment.index, concat("=", [name, value])] if {
	some segment in running
	some setter in array.concat([segment], assignments)
	some name, value in setter.env
	live_variable(name, value)
	not build_mode(segment, name)
}

live_settings contains [segment.index, concat(" ", [flag, value])] if {
	some segment in running
	some flags in [segment.global_flags, segment.flags]
	some flag, values in flags
	some value in values
	live_value(value)
	not build_mode(segment, flag)
}

live_settings contains [segment.index, operand] if {
	some segment in running
	some operand in segment.operands
	regex.replace(lower(operand), `^.*=`, "") in live_words
}

# What a runner starts is judged as a segment of its own.
running contains segment if {
	some segment in input.segments
	"run-project-code" in segment.effects
	not "runner" in segment.tags
}

# Without `export`, an assignment still changes a variable that is exported already.
assignments := [segment | some segment in input.segments; segment.program == ""]

live_variable(name, value) if {
	regex.match(`(^|_)(ENV|ENVIRONMENT)$`, name)
	not lower(value) in {"", "test", "testing", "dev", "development", "local", "ci"}
}

live_variable(_, value) if live_value(value)

live_value(value) if {
	some word in regex.split(`[^a-z]+`, lower(value))
	word in live_words
}

# A bundler or a compiler takes these to mean "optimise".
build_mode(segment, name) if {
	name in {"NODE_ENV", "--mode", "--configuration", "--profile"}
	"build" in segment.tags
} else if {
	name == "NODE_ENV"
	segment.tasks
	every task in segment.tasks {
		words(task)[0] == "build"
		count({"test", "e2e"} & {word | some word in words(task)}) == 0
	}
}

obstacles contains obstacle(segment, sprintf("With %s it may reach production or staging.", [setting])) if {
	lib.developing
	some [index, setting] in live_settings
	segment := input.segments[index]
}
