# METADATA
# title: What the tests share
package regate.testing

# METADATA
# description: |
#   The real parser's document for a command, or for an object such as
#   {"command": "git push", "branch": "main"}. `regate bundle fixtures` writes them.
fixture(call) := document if {
	document := data.fixtures[key(call)] # regal ignore:unresolved-reference
} else := null if {
	print("missing fixture for", call, "- run: regate bundle fixtures") # regal ignore:print-or-trace-call
	false # regal ignore:constant-condition
}

key(call) := call if is_string(call)

key(call) := json.marshal(call) if is_object(call)

# METADATA
# description: The titles of the rules that find something in a document.
rules(document) := {finding.rule | some finding in findings} if {
	findings := data.regate.findings with input as document # regal ignore:with-outside-test-context
}

# METADATA
# description: This bundle's verdict on a document.
verdict(document) := result if {
	result := data.regate.decision.verdict with input as document # regal ignore:with-outside-test-context
}

# METADATA
# description: The marks that this bundle leaves for a document.
marks(document) := result if {
	result := data.regate.decision.marks with input as document # regal ignore:with-outside-test-context
}
