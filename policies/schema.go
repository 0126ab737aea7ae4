package policies

import _ "embed"

// InputSchema is the JSON Schema of the input document.
//
//go:embed input.schema
var InputSchema string
