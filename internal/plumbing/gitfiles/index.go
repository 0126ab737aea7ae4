package gitfiles

import (
	"bytes"
	"crypto/sha1"
	"encoding/binary"
	"fmt"
	"path"
	"strconv"
	"strings"
)

// The layout of an entry, as gitformat-index(5) gives it.
const (
	hashAt     = 40
	flagsAt    = hashAt + sha1.Size
	nameAt     = flagsAt + 2
	isExtended = 0x4000
	lengthMask = 0xfff
)

// Untracked reports whether git certainly tracks neither a file nor a link or submodule on the way to it.
// The name is relative to the root. Letter case is ignored, as some disks do.
func (t Tree) Untracked(disk Disk, name string) bool {
	if _, exists := disk.Type(t.Own + "/index"); !exists {
		return true
	}
	tracked := false
	_, complete := t.readIndex(disk, func(entry, _ []byte) {
		entry = bytes.TrimSuffix(entry, []byte("/"))
		n := len(entry)
		tracked = tracked || (n == len(name) || n < len(name) && name[n] == '/') && strings.EqualFold(string(entry), name[:n])
	})
	return complete && !tracked
}

// Committed reports whether a file is certainly in the last commit with this content. The index shows that
// only while nothing in or below the file's directory is staged.
func (t Tree) Committed(disk Disk, name string, content []byte) bool {
	blob, same := sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)), false
	extensions, complete := t.readIndex(disk, func(entry, hash []byte) {
		same = same || string(entry) == name && bytes.Equal(hash, blob[:])
	})
	return complete && same && hasTree(extensions["TREE"], path.Dir(name))
}

// readIndex visits each entry. It is not complete for an index that is split, damaged or not hashed with SHA-1.
func (t Tree) readIndex(disk Disk, visit func(name, hash []byte)) (extensions map[string][]byte, complete bool) {
	data, err := disk.ReadFile(t.Own + "/index")
	if err != nil || len(data) < 12 || string(data[:4]) != "DIRC" {
		return nil, false
	}
	version, count := binary.BigEndian.Uint32(data[4:]), binary.BigEndian.Uint32(data[8:])
	data = data[12:]
	var name []byte
	for range count {
		if version > 4 || len(data) < nameAt+2 {
			return nil, false
		}
		flags, at, kept := binary.BigEndian.Uint16(data[flagsAt:]), nameAt, 0
		if flags&isExtended != 0 {
			at += 2
		}
		if version == 4 {
			dropped, size := offsetNumber(data[at:])
			at, kept = at+size, len(name)-dropped
		}
		rest, _, ended := bytes.Cut(data[at:], []byte{0})
		end := at + len(rest) + 1
		if version < 4 {
			end = (end + 7) &^ 7
		}
		if !ended || kept < 0 || end > len(data) || min(kept+len(rest), lengthMask) != int(flags&lengthMask) {
			return nil, false
		}
		name = append(name[:kept], rest...)
		visit(name, data[hashAt:flagsAt])
		data = data[end:]
	}
	extensions = map[string][]byte{}
	for len(data) >= 8+sha1.Size {
		end := 8 + uint64(binary.BigEndian.Uint32(data[4:]))
		if end > uint64(len(data)) {
			return nil, false
		}
		extensions[string(data[:4])], data = data[8:end], data[end:]
	}
	return extensions, len(data) == sha1.Size && extensions["link"] == nil
}

// offsetNumber reads git's number of varying length, and gives its size in bytes.
func offsetNumber(data []byte) (number, size int) {
	for size < min(len(data), 4) {
		b := data[size]
		number, size = number<<7|int(b&0x7f), size+1
		if b < 0x80 {
			break
		}
		number++
	}
	return number, size
}

// hasTree reports whether the index remembers the tree object of a directory. `git add` makes it forget those above the file.
func hasTree(data []byte, dir string) bool {
	type level struct {
		dir  string
		left int
	}
	for open := []level{{".", 1}}; len(data) > 0 && len(open) > 0; {
		name, rest, _ := bytes.Cut(data, []byte{0})
		counts, rest, _ := bytes.Cut(rest, []byte("\n"))
		entries, subtrees, _ := strings.Cut(string(counts), " ")
		children, err := strconv.Atoi(subtrees)
		here, valid := path.Join(open[len(open)-1].dir, string(name)), !strings.HasPrefix(entries, "-")
		if err != nil || here == dir {
			return err == nil && valid
		}
		if data = rest; valid {
			data = rest[min(sha1.Size, len(rest)):]
		}
		// Only the way to the directory needs names, which keeps a deeply nested index from costing much.
		if here != "." && !strings.HasPrefix(dir, here+"/") {
			here = "/"
		}
		open[len(open)-1].left--
		for open = append(open, level{here, children}); len(open) > 0 && open[len(open)-1].left <= 0; {
			open = open[:len(open)-1]
		}
	}
	return false
}
