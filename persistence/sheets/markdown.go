package sheets

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

const maxMarkdownMegabytes = 16

// tableRule is the line under a Markdown table's header.
var tableRule = regexp.MustCompile(`(?m)^[ \t>]*\|?(?:[ \t]*:?-+:?[ \t]*\|)+(?:[ \t]*:?-+:?)?[ \t]*\r?$`)

var wikiLink = regexp.MustCompile(`!?\[\[(?:[^\[\]\n|]*\|([^\[\]\n]*)|(?:[^\[\]\n#|]*/)?([^\[\]\n#|]*)(?:#[^\[\]\n|]*)?)\]\]`)

// WithoutWikiLinks leaves the label of each [[link|label]], or else the name of the note.
func WithoutWikiLinks(text string) string { return wikiLink.ReplaceAllString(text, "$1$2") }

// parseMarkdown returns each table of a text, named for the heading above it.
func parseMarkdown(source string, data []byte) ([]*Table, error) {
	if len(data) > maxMarkdownMegabytes<<20 {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB for Markdown", source, maxMarkdownMegabytes)
	}
	reader := newMarkdownReader(WithoutWikiLinks(plainLineBreaks.Replace(string(data))))
	document := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Parser().Parse(text.NewReader(reader.source))
	var tables []*Table
	heading, names := "table", map[string]int{}
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch {
		case !entering:
		case node.Kind() == ast.KindHeading:
			heading = reader.cellText(node)
		case node.Kind() == tableast.KindTable:
			t := &Table{Source: source, Sheet: heading}
			names[heading]++
			if names[heading] > 1 {
				t.Sheet += " " + strconv.Itoa(names[heading])
			}
			tables = append(tables, t)
			return ast.WalkSkipChildren, reader.readRows(t, node)
		}
		return ast.WalkContinue, nil
	})
	return tables, err
}

// markdownReader holds the text as goldmark is given it.
type markdownReader struct {
	source []byte
	// starts holds where in it each of the file's own lines starts.
	starts []int
}

// newMarkdownReader gives a rule to each table that was typed without one.
func newMarkdownReader(markdown string) *markdownReader {
	r, lines := &markdownReader{}, slices.Collect(strings.Lines(markdown))
	hasBars := func(i int) bool {
		return i >= 0 && i < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[i]), "|")
	}
	for i, line := range lines {
		r.starts, r.source = append(r.starts, len(r.source)), append(r.source, line...)
		if hasBars(i) && !hasBars(i-1) && hasBars(i+1) && !tableRule.MatchString(lines[i+1]) && !tableRule.MatchString(line) {
			cells := strings.Count(strings.Trim(line, "| \t\r\n"), "|") + 1
			r.source = append(r.source, strings.Repeat("|-", cells)+"|\n"...)
		}
	}
	return r
}

func (r *markdownReader) readRows(t *Table, table ast.Node) error {
	for node := table.FirstChild(); node != nil; node = node.NextSibling() {
		var row Row
		for cell := node.FirstChild(); cell != nil; cell = cell.NextSibling() {
			row.Cells = append(row.Cells, r.cellText(cell))
			if lines := cell.Lines(); lines.Len() > 0 && row.Number == 0 {
				row.Number = sort.SearchInts(r.starts, lines.At(0).Start+1)
			}
		}
		if err := t.add(row); err != nil {
			return err
		}
	}
	return nil
}

// cellText leaves out what is struck through, as in "~~12~~ 9", unless that is all there is.
func (r *markdownReader) cellText(cell ast.Node) string {
	if text := strings.TrimSpace(r.plainText(cell, false)); text != "" {
		return text
	}
	return r.plainText(cell, true)
}

func (r *markdownReader) plainText(parent ast.Node, struck bool) string {
	var plain strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			plain.Write(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(node.Value(r.source)))))
		case *ast.AutoLink:
			plain.Write(node.Label(r.source))
		case *ast.RawHTML:
			if bytes.HasPrefix(bytes.ToLower(node.Segments.Value(r.source)), []byte("<br")) {
				plain.WriteString("\n")
			}
		case *ast.Image:
		default:
			if struck || node.Kind() != tableast.KindStrikethrough {
				plain.WriteString(r.plainText(node, struck))
			}
		}
	}
	return plain.String()
}
