package regate.preset

# METADATA
# description: What each effect, and each tag that no preset approves, is called in a sentence.
phrases := {
	"effects": {
		"write": "changes files",
		"delete": "deletes files",
		"run-project-code": "runs the project's code",
		"run-code": "runs code that regate cannot read",
		"remote-write": "changes something on another machine or service",
		"install": "installs software",
		"system": "changes this machine",
		"privilege": "runs as another user",
		"secret": "shows a credential",
		"irreversible": "cannot be undone",
	},
	"tags": {
		"links": "makes links",
		"skips-hooks": "skips the project's checks",
		"wipes-disk": "erases a disk",
		"changes-policy": "changes what the agent may do",
	},
}
