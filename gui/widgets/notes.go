package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
)

// Tone is how a note is set.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Quiet
	Strong
	Warning
	Marked
	Section
)

// Font returns the tone's font in the current theme.
func (t Tone) Font() Font {
	switch t {
	case Quiet:
		return Small()
	case Strong:
		return Body().Strong()
	case Warning:
		return Body().Colored(theme.Colors().Blood)
	case Marked:
		return Small().Colored(theme.Colors().Accent)
	case Section:
		return Heading()
	default:
		return Body()
	}
}

// Note is a paragraph.
type Note struct {
	Text string
	Tone Tone
}

// Notes shows paragraphs, wrapped to its width.
type Notes struct {
	Sketch
	// Reserve is a height that it keeps even when empty, so that a preview does not make a dialog jump.
	Reserve float32
	width   float32
	notes   []Note
}

const (
	noteGap       = 3
	mostNoteLines = 12
)

// NewNotes returns paragraphs that expect to be given a certain width.
func NewNotes(width float32, notes ...Note) *Notes {
	n := &Notes{width: width}
	n.Extend(n, func(p *Pen) { n.flow(p) })
	n.Set(notes...)
	return n
}

// Set replaces the paragraphs.
func (n *Notes) Set(notes ...Note) {
	notes = slices.DeleteFunc(slices.Clone(notes), func(note Note) bool { return note.Text == "" })
	if !slices.Equal(notes, n.notes) || n.Minimum.Height < n.Reserve {
		n.notes = notes
		n.Minimum.Height = max(n.Reserve, n.flow(nil))
		n.Refresh()
	}
}

// Notes returns the paragraphs.
func (n *Notes) Notes() []Note { return n.notes }

// Resize wraps the text again at the new width.
func (n *Notes) Resize(size fyne.Size) {
	if width := InUnits(fyne.NewPos(size.Width, 0)).X; width > 0 && width != n.width {
		n.width = width
		n.Minimum.Height = max(n.Reserve, n.flow(nil))
	}
	n.Sketch.Resize(size)
}

// flow returns the height of the text, and draws it if there is a pen.
func (n *Notes) flow(p *Pen) (height float32) {
	for _, note := range n.notes {
		font := note.Tone.Font()
		lines := font.Wrap(note.Text, n.width, mostNoteLines)
		if note.Tone == Section && height > 0 {
			height += 3 * noteGap
		}
		if p != nil {
			p.Lines(0, height, lines, font)
		}
		height += float32(len(lines))*font.LineHeight() + noteGap
	}
	return max(0, height-noteGap)
}

// NewLabel returns one line of text that lines up with the controls beside it.
func NewLabel(text string, tone Tone) *Sketch {
	return NewSketch(0, controlHeight, func(p *Pen) { p.TextWithin(0, p.W, p.H/2, text, tone.Font()) })
}
