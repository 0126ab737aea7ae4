package regate.rules["other-tool"]

import data.regate.lib

# METADATA
# title: other-tool
# description: A tool that runs no command.
# custom:
#   verdict: none
#   advice: regate can object to this tool, and leaves approving it to the client.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("%s runs no command.", [input.tool])) if {
	not lib.shell_tool
	some segment in input.segments
}
