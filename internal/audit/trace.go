package audit

import (
	"encoding/json"
	"slices"
	"time"

	"regate/internal/audit/credential"
	"regate/internal/document"
)

// Trace is one line of the debug log.
type Trace struct {
	Version   int             `json:"version"`
	Timestamp time.Time       `json:"timestamp"`
	Input     *document.Input `json:"input"`
	Layers    []LayerDecision `json:"layers"`
	Result    Result          `json:"result"`
	Error     string          `json:"error,omitempty"`
}

// LayerDecision is what one bundle decided.
type LayerDecision struct {
	Layer    string            `json:"layer"`
	Bundle   string            `json:"bundle"`
	Decision document.Decision `json:"decision"`
}

// Trace logs all that went into a decision, with credentials masked.
func (l Log) Trace(t Trace) error {
	t.Version, t.Timestamp = Version, t.Timestamp.UTC()
	// In argv a credential is a word by itself, which only the whole command gives away.
	var masker credential.Masker
	if t.Input != nil {
		doc := *t.Input
		doc.Command, doc.Segments = masker.MaskCommand(doc.Command, doc.Segments), slices.Clone(doc.Segments)
		for i, s := range doc.Segments {
			doc.Segments[i].Text = masker.MaskQuoted(s.Text)
		}
		t.Input = &doc
	}
	text, err := json.Marshal(t)
	if err != nil {
		return err
	}
	var tree any
	if err := json.Unmarshal(text, &tree); err != nil {
		return err
	}
	return l.append(maskTree(tree, &masker))
}

func maskTree(node any, masker *credential.Masker) any {
	switch node := node.(type) {
	case string:
		return masker.Mask(node)
	case []any:
		for i, item := range node {
			node[i] = maskTree(item, masker)
		}
	case map[string]any:
		masked := make(map[string]any, len(node))
		for key, item := range node {
			if text, ok := item.(string); ok && credential.Names(key) && text != "" {
				item = credential.Placeholder
			}
			masked[masker.Mask(key)] = maskTree(item, masker)
		}
		return masked
	}
	return node
}
