package xlsx

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/orisano/gosax"
)

const bufferSize, readAhead, maxText = 64 << 10, 512 << 10, 1 << 20

var (
	errCutShort = errors.New("its XML is cut short or damaged")
	errLongText = errors.New("a text in it is longer than the limit of 1 MB")
)

// scanner walks the elements of one part, and keeps the first error.
type scanner struct {
	source io.Reader
	events *gosax.Reader
	// sinceEvent counts the bytes read for the event in hand.
	sinceEvent int
	err        error

	depth int
	// name and attributes are those of the latest start tag, and last until the next event.
	name, attributes []byte
	characters       []byte
}

func (b *Book) scan(part string, read func(*scanner)) error {
	reader, err := b.open(part)
	if err != nil {
		return err
	}
	source, sink := io.Pipe() // so that another core unpacks, well ahead
	defer source.Close()
	go func() {
		ahead := bufio.NewWriterSize(sink, readAhead)
		_, err := ahead.ReadFrom(reader)
		sink.CloseWithError(cmp.Or(err, ahead.Flush(), reader.Close()))
	}()
	s := &scanner{source: bufio.NewReaderSize(source, readAhead)}
	s.events = gosax.NewReaderSize(s, bufferSize)
	s.events.EmitSelfClosingTag = true
	if s.nextWithin(-1) { // the root
		read(s)
	} else {
		s.fail(errCutShort)
	}
	for s.nextWithin(-1) { // the checksum comes after the end
		s.fail(errCutShort)
	}
	return s.err
}

// Read implements io.Reader, and keeps the tokenizer from buffering without end.
func (s *scanner) Read(into []byte) (int, error) {
	if s.sinceEvent > maxText {
		return 0, errLongText
	}
	n, err := s.source.Read(into)
	s.sinceEvent += n
	return n, err
}

func (s *scanner) fail(err error) {
	if errors.Is(err, io.EOF) {
		err = errCutShort
	}
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) next() (event gosax.Event, ok bool) {
	if s.err != nil {
		return event, false
	}
	event, err := s.events.Event()
	if s.sinceEvent = 0; err != nil {
		s.fail(err)
	}
	switch event.Type() {
	case gosax.EventStart:
		s.depth++
	case gosax.EventEnd:
		s.depth--
	}
	if s.depth < 0 || s.depth > 0 && event.Type() == gosax.EventEOF {
		s.fail(errCutShort)
	}
	return event, s.err == nil && event.Type() != gosax.EventEOF
}

// nextWithin moves to the next start tag, unless the depth first falls back to `outside`.
func (s *scanner) nextWithin(outside int) bool {
	for s.depth > outside {
		event, ok := s.next()
		if !ok {
			break
		}
		if event.Type() == gosax.EventStart {
			s.name, s.attributes = gosax.Name(event.Bytes)
			s.name = s.name[bytes.IndexByte(s.name, ':')+1:]
			return true
		}
	}
	return false
}

func (s *scanner) is(name string) bool { return string(s.name) == name }

func (s *scanner) attribute(key string) []byte {
	for rest := s.attributes; len(rest) > 0; {
		attribute, after, err := gosax.NextAttribute(rest)
		if rest = after; err != nil {
			s.fail(err)
		} else if quoted := attribute.Value; string(attribute.Key) == key && len(quoted) >= len(`""`) {
			return quoted[1 : len(quoted)-1]
		}
	}
	return nil
}

// appendText reads the current element to its end, and adds its characters to the scanner's.
func (s *scanner) appendText() {
	for outside := s.depth - 1; s.depth > outside; {
		switch event, ok := s.next(); {
		case !ok:
			return
		case len(s.characters) > maxText:
			s.fail(errLongText)
		case event.Type() == gosax.EventText:
			text, err := gosax.Unescape(event.Bytes)
			if s.characters = append(s.characters, text...); err != nil {
				s.fail(err)
			}
		case event.Type() == gosax.EventCData:
			s.characters = append(s.characters, bytes.TrimSuffix(bytes.TrimPrefix(event.Bytes, []byte("<![CDATA[")), []byte("]]>"))...)
		}
	}
}

// richText joins the runs of the current element, without the readings that Japanese text carries above it.
func (s *scanner) richText() string {
	s.characters = s.characters[:0]
	for outside := s.depth - 1; s.nextWithin(outside); {
		if s.is("t") {
			s.appendText()
		} else if s.is("rPh") {
			for reading := s.depth - 1; s.nextWithin(reading); {
				continue
			}
		}
	}
	return s.text()
}

func (s *scanner) text() string {
	if !utf8.Valid(s.characters) {
		s.fail(fmt.Errorf("%.40q is not UTF-8", s.characters))
	}
	return unescape(string(s.characters))
}

var escapes = regexp.MustCompile(`(?:_x[[:xdigit:]]{4}_)+`)

// unescape reads _x000D_ and the like, which stand for UTF-16 units that XML cannot hold.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapes.ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for _, digits := range strings.FieldsFunc(run, func(r rune) bool { return r == '_' || r == 'x' }) {
			unit, _ := strconv.ParseUint(digits, 16, 16) // the pattern has checked it
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
