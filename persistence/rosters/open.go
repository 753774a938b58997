// Package rosters reads whatever a DM imports: a table, or the characters in other tools' files, which it makes into one.
package rosters

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bedrest/persistence/safefile"
	"bedrest/persistence/sheets"
	"bedrest/rules/journal"
	"bedrest/rules/parallel"
	"bedrest/rules/prose"
)

const maxToolMegabytes, maxFiles = 64, 20_000

const knownTools = "Bedrest reads Foundry actors, Fantasy Grounds, Obsidian notes, Initiative Tracker and Improved Initiative"

// errNotATool marks a file that may yet be a table.
var errNotATool = errors.New("is not a character's file; import a table on its own")

// found is the characters of one file, and what was passed over in it.
type found struct {
	characters []character
	remarks    []string
}

// Open reads one file of tables, or any number of files and folders of characters.
func Open(ctx context.Context, paths ...string) ([]*sheets.Table, error) {
	source := filepath.Base(paths[0])
	if len(paths) > 1 {
		source = prose.Count(len(paths), "file")
	} else if info, err := os.Stat(paths[0]); err != nil || !info.IsDir() {
		data, err := safefile.ReadInput(paths[0], sheets.MaxMegabytes)
		if err != nil {
			return nil, err
		}
		return Parse(ctx, source, data)
	}
	files, err := listFiles(paths)
	if err != nil {
		return nil, err
	}
	results := make([]found, len(files))
	parallel.Each(len(files), func(i int) {
		if ctx.Err() == nil {
			results[i] = files[i].read()
		}
	})
	return asTable(source, results, ctx.Err())
}

// Parse is Open for one file's contents, or for pasted text.
func Parse(ctx context.Context, source string, data []byte) ([]*sheets.Table, error) {
	result, err := parseTool(source, data)
	if errors.Is(err, errNotATool) {
		return sheets.Parse(ctx, source, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", source, err)
	}
	if isNote(source) && len(result.characters) > 0 && result.characters[0].maxHP == "" { // a party's note may have a level, and a table
		if tables, err := sheets.Parse(ctx, source, data); err == nil && tables[0].Recognised() {
			return tables, nil
		}
	}
	return asTable(source, []found{result}, nil)
}

var (
	jsonStart = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\]])`)
	xmlStart  = regexp.MustCompile(`^\s*<(\?xml|root\b)`)
)

func parseTool(source string, data []byte) (found, error) {
	head, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data[:min(len(data), 256)]) // a cut letter does not matter here
	isJSON := jsonStart.Match(head) || strings.EqualFold(filepath.Ext(source), ".json")
	switch {
	case len(data) == 0:
		return found{}, errNotATool
	case isNote(source):
		return parseNote(source, data, namedNote)
	case !isJSON && !xmlStart.Match(head):
		return found{}, errNotATool
	case len(data) > maxToolMegabytes<<20:
		return found{}, fmt.Errorf("is larger than the limit of %d MB", maxToolMegabytes)
	case isJSON:
		return parseJSON(data)
	}
	return parseFantasyGrounds(data)
}

// file is one to read. One that was found in a folder need not be a character's.
type file struct {
	path     string
	inFolder bool
}

func listFiles(paths []string) (files []file, err error) {
	for _, root := range paths {
		err = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			switch top := filepath.Clean(path) == filepath.Clean(root); {
			case top && err != nil:
				files = append(files, file{path: root})
			case err != nil:
				return safefile.Explain(path, err)
			case entry.IsDir() && !top && (strings.HasPrefix(entry.Name(), ".") || strings.Contains(strings.ToLower(entry.Name()), "template")):
				return filepath.SkipDir
			case safefile.IsFile(entry.Type()) && (isNote(path) || strings.EqualFold(filepath.Ext(path), ".json")):
				files = append(files, file{path, true})
			}
			if len(files) > maxFiles {
				return fmt.Errorf("the limit is %d files; pick the folder that holds the party", maxFiles)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (f file) read() found {
	name := filepath.Base(f.path)
	data, err := safefile.ReadInput(f.path, maxToolMegabytes)
	if err != nil {
		return found{remarks: []string{"Left out: " + err.Error() + "."}}
	}
	var result found
	if isNote(name) && f.inFolder {
		result, err = parseNote(name, data, noteInFolder)
	} else {
		result, err = parseTool(name, data)
	}
	if err != nil && (!f.inFolder || !errors.Is(err, errNotATool) && !errors.Is(err, errUnknownKind)) {
		result.remarks = []string{fmt.Sprintf("Left out: %s %v.", name, err)}
	}
	return result
}

func asTable(source string, results []found, err error) ([]*sheets.Table, error) {
	t := &sheets.Table{Source: source, FromTool: true, Rows: []sheets.Row{{Cells: slices.Clone(header)}}}
	for _, result := range results {
		t.Remarks = append(t.Remarks, result.remarks...)
		for _, who := range result.characters {
			t.Rows = append(t.Rows, sheets.Row{Cells: who.cells()})
		}
	}
	switch count := len(t.Rows) - 1; {
	case err != nil:
		return nil, err
	case count == 0:
		return nil, errors.New(prose.Join(". ", "there is no character in "+source, strings.TrimSuffix(strings.Join(t.Remarks, " "), ".")))
	case count > journal.MaxCharacters:
		return nil, fmt.Errorf("%s has more than the limit of %d characters", source, journal.MaxCharacters)
	}
	return []*sheets.Table{t}, nil
}
