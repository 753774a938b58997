// Package xlsx streams the values out of an XLSX workbook (ECMA-376). Numbers come unrounded and dates as year-month-day,
// however their cells look. Libraries built on encoding/xml take several times as long over a long journal.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

const (
	maxMegabytes  = 1024 // unpacked
	maxIndexBytes = 32 << 20
	// maxListed bounds the texts of a workbook, and the merged cells of a sheet.
	maxListed = 5_000_000
)

// Book is an open workbook.
type Book struct {
	// Sheets holds the visible sheets of cells, in order.
	Sheets []Sheet

	from1904    bool
	unread      map[string]*zip.File
	texts       []string
	datedStyles []bool
}

// Sheet is one tab of a workbook.
type Sheet struct {
	Name string
	part string
}

// Open reads a workbook's list of sheets, and the texts that they share.
func Open(data []byte) (*Book, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	b, room := &Book{unread: map[string]*zip.File{}}, uint64(maxMegabytes<<20)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room { // archive/zip holds a file to its stated size
			return nil, fmt.Errorf("the limit is %d MB unpacked", maxMegabytes)
		}
		b.unread[partKey(file.Name)], room = file, room-file.UncompressedSize64
	}
	links, err := b.links("")
	if err != nil {
		return nil, err
	}
	for _, link := range links {
		if link.is("officeDocument") {
			return b, b.readIndex(link.Target)
		}
	}
	return nil, errors.New("it holds no workbook")
}

func partKey(name string) string {
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))
}

// open gives each part only once, so that naming one many times cannot multiply the work.
func (b *Book) open(part string) (io.ReadCloser, error) {
	file := b.unread[partKey(part)]
	if file == nil {
		return nil, fmt.Errorf("its part %.80q is missing", part)
	}
	delete(b.unread, partKey(part))
	return file.Open()
}

// link is a relationship of one part to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:",attr"`
	Target string `xml:",attr"`
}

func (l link) is(kind string) bool { return path.Base(l.Type) == kind }

type linkList struct {
	Links []link `xml:"Relationship"`
}

type index struct {
	Properties struct {
		From1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

func decode[T linkList | index | styleSheet](b *Book, part string) (value T, err error) {
	reader, err := b.open(part)
	if err != nil {
		return value, err
	}
	defer reader.Close()
	decoder := xml.NewDecoder(io.LimitReader(reader, maxIndexBytes))
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // whatever it claims, it must be UTF-8
	if err := decoder.Decode(&value); err != nil {
		return value, fmt.Errorf("its part %.80q: %w", part, err)
	}
	return value, nil
}

func (b *Book) links(from string) ([]link, error) {
	folder, name := path.Split(from)
	list, err := decode[linkList](b, folder+"_rels/"+name+".rels")
	for i, l := range list.Links {
		if !path.IsAbs(l.Target) {
			list.Links[i].Target = path.Join(folder, l.Target)
		}
	}
	return list.Links, err
}

func (b *Book) readIndex(part string) error {
	contents, err := decode[index](b, part)
	if err != nil {
		return err
	}
	links, err := b.links(part)
	if err != nil {
		return err
	}
	byID := map[string]link{}
	for _, l := range links {
		switch byID[l.ID] = l; {
		case b.unread[partKey(l.Target)] == nil:
		case l.is("sharedStrings"):
			err = b.readTexts(l.Target)
		case l.is("styles"):
			err = b.readStyles(l.Target)
		}
		if err != nil {
			return err
		}
	}
	for _, sheet := range contents.Sheets {
		if l := byID[sheet.Link]; l.is("worksheet") && (sheet.State == "" || sheet.State == "visible") {
			b.Sheets = append(b.Sheets, Sheet{unescape(sheet.Name), l.Target})
		}
	}
	b.from1904 = contents.Properties.From1904
	return nil
}

func (b *Book) readTexts(part string) error {
	return b.scan(part, func(s *scanner) {
		for s.nextWithin(0) {
			if s.is("si") {
				if b.texts = append(b.texts, s.richText()); len(b.texts) > maxListed {
					s.fail(fmt.Errorf("the limit is %d different texts", maxListed))
				}
			}
		}
	})
}
