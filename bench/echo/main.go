// Echo is the least a hook written in Go can do: read JSON, write JSON.
package main

import (
	"encoding/json"
	"os"
)

func main() {
	var payload map[string]any
	if json.NewDecoder(os.Stdin).Decode(&payload) != nil || json.NewEncoder(os.Stdout).Encode(payload) != nil {
		os.Exit(1)
	}
}
