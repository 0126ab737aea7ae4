# METADATA
# title: A limit on MCP tools
# description: A server that is not listed is denied. On a listed server, a tool that is not known to only read asks.
package regate.rules["mcp-tools"]

import data.regate.lib

# Each allowed server, with the tools that need no prompt from this rule.
servers := {
	"github": {"get_*", "list_*", "search_*"},
	"docs": {"*"},
}

# METADATA
# title: mcp-tools
# custom: {verdict: deny, advice: Ask the security team to review it.}
findings contains lib.finding(rego.metadata.rule(), segment, $"The MCP server {server} is not allowed.") if {
	some segment in input.segments
	server := segment.mcp.server
	not servers[server]
}

# METADATA
# title: mcp-tools-unknown
# custom: {verdict: ask, advice: Check its input.}
findings contains lib.finding(rego.metadata.rule(), segment, $"{segment.mcp.tool} may change something.") if {
	some segment in input.segments
	patterns := servers[segment.mcp.server]
	every pattern in patterns { not glob.match(pattern, null, segment.mcp.tool) }
}
