# METADATA
# title: What the tests share
package regate.testing

# METADATA
# scope: document
# description: The real parser's document for a command, or for an object with command, tool, tool_input, mode and cwd.
fixture(call) := data.fixtures[call] if is_string(call)

fixture(call) := data.fixtures[json.marshal(call)] if is_object(call)

# METADATA
# description: The rules that object to a document, or withhold approval from it.
rules(document) := {finding.rule | some finding in findings} if {
	findings := data.regate.findings with input as document
}

# METADATA
# description: What the hook would answer, given the built-in policy alone.
answer(document, config) := "allow" if {
	decision := data.regate.decision with input as document with data.config as config
	decision.verdict == "none"
	count(decision.withheld) == 0
	count(decision.approved) == count([segment | some segment in document.segments; not segment.indirect])
} else := verdict if {
	verdict := data.regate.decision.verdict with input as document with data.config as config
}
