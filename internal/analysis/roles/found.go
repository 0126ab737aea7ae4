package roles

import (
	"io/fs"
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
)

// deleteAllFound records that deleting every file which find comes upon empties its starting points,
// as in `find ~ -type f -exec rm {} +`, where the files themselves are not listed.
func deleteAllFound(s *segment.Segment, word command.Word) {
	whole := word.Text == catalog.FindPlaceholder || word.Many
	if !whole || word.Certainty != command.Opaque || word.PartialSource() != command.Gap || len(word.From) != 1 {
		return
	}
	source := s.Call.Segments[word.From[0]]
	find := source.Description.Find
	if find == nil || find.Filters() || source.Dir != s.Dir {
		return
	}
	const deep = 100
	if reached, _ := find.Visit(catalog.FoundFile{Path: "a/file", Depth: deep, Type: new(fs.FileMode)}); slices.Contains(reached, catalog.Yes) {
		for _, root := range find.Roots {
			s.Files.Add(root, segment.Touch{Access: document.Delete, Recursive: true})
		}
	}
}
