// Package timeline draws the roster and the recovery calendar as one widget, so that their rows are the same rows.
package timeline

import (
	"slices"
	"sort"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

const (
	// HeaderHeight is the height of the dates, and of the corner left free above the roster.
	HeaderHeight = 64

	rowHeight, compactHeight, groupHeight = 63, 28, 28
	margin                                = 16
	usualZoom                             = 2
)

// zooms holds the width of a day, from a fortnight in view to a year.
var zooms = []float32{48, 32, 22, 14, 8, 4, 1.8}

// Row is a character, or the heading of a group.
type Row struct {
	Who   journal.CharacterID
	Group string
	// Note is asked for only while the heading is in view.
	Note func(*rules.Campaign) string
}

// Flag marks a day on the calendar, as for the next game.
type Flag struct {
	Day   calendar.Day
	Label string
}

// View is everything that the board shows.
type View struct {
	Campaign *rules.Campaign
	Rows     []Row
	Flags    []Flag
	// Selected ends with the character that the keys act on.
	Selected []journal.CharacterID
	Day      calendar.Day
	Compact  bool
	// Squeeze shrinks the rows, down to compact ones, until they all fit.
	Squeeze bool
	// Corner is written above the roster.
	Corner string
	// Empty says what to do first when there are no rows.
	Empty string
}

// Timeline is the roster beside its calendar. A board with no OnSelect is only for looking at.
type Timeline struct {
	widgets.FocusableSketch
	OnSelect func(who []journal.CharacterID, day calendar.Day)
	// OnPoint hears a sentence about what is under the pointer, or nothing.
	OnPoint func(string)
	OnOpen  func(journal.CharacterID)
	// OnOpenEntry hears a double click on an activity or a scheduled rest.
	OnOpenEntry func(*journal.Entry)
	// OnSweep hears a drag across empty days, and OnReshape one that moved or resized a span.
	OnSweep   func(who journal.CharacterID, days replay.DayRange)
	OnReshape func(rules.Change)

	view    View
	bottoms []float32
	offset  float32 // of the rows
	left    float64 // the day at the calendar's left edge
	zoom    int
	anchor  journal.CharacterID // where a Shift selection starts
	pointed calendar.Day
	bars    []bar // as last drawn
	drag    drag
	clicks  widgets.Clicks
}

// New returns an empty board.
func New() *Timeline {
	b := &Timeline{zoom: usualZoom, pointed: calendar.Never}
	b.Extend(b, b.draw)
	return b
}

// Set replaces what the board shows.
func (b *Timeline) Set(view View) {
	b.view, b.bottoms, b.drag = view, b.bottoms[:0], drag{}
	bottom, height := float32(0), float32(rowHeight)
	if view.Squeeze {
		const leastFullRow = 56
		height = min(height, float32(int(b.rowsBox().H)/max(1, len(view.Rows))))
		b.view.Compact = height < leastFullRow
	}
	for _, row := range view.Rows {
		switch {
		case row.Who == 0:
			bottom += groupHeight
		case b.view.Compact:
			bottom += compactHeight
		default:
			bottom += height
		}
		b.bottoms = append(b.bottoms, bottom)
	}
	b.Refresh()
}

// RosterWidth is the width of the roster for a board of a width.
func RosterWidth(board float32) float32 { return min(380, max(270, board*0.325)) }

func (b *Timeline) calendarBox() widgets.Box {
	area := b.Area()
	roster := RosterWidth(area.W)
	return widgets.Box{X: roster, Y: HeaderHeight, W: area.W - roster - widgets.ThumbWidth + 2, H: area.H - HeaderHeight}
}

func (b *Timeline) rowsBox() widgets.Box {
	area := b.Area()
	return widgets.Box{Y: HeaderHeight, W: area.W, H: area.H - HeaderHeight}
}

func (b *Timeline) rowTop(row int) float32 {
	if row == 0 {
		return 0
	}
	return b.bottoms[row-1]
}

func (b *Timeline) contentHeight() float32 { return b.rowTop(len(b.bottoms)) }

// rowAt returns the row at a height on the board, which is past the last if there is none.
func (b *Timeline) rowAt(y float32) int {
	return sort.Search(len(b.bottoms), func(row int) bool { return b.bottoms[row] > y-HeaderHeight+b.offset })
}

func (b *Timeline) whoAt(y float32) journal.CharacterID {
	if row := b.rowAt(y); y >= HeaderHeight && row < len(b.view.Rows) {
		return b.view.Rows[row].Who
	}
	return 0
}

func (b *Timeline) rowOf(who journal.CharacterID) int {
	return slices.IndexFunc(b.view.Rows, func(row Row) bool { return row.Who == who && who != 0 })
}

// RevealRow scrolls a character into view.
func (b *Timeline) RevealRow(who journal.CharacterID) {
	if row := b.rowOf(who); row >= 0 && b.Area().H > 0 {
		top := b.rowTop(row)
		if row == 1 && b.view.Rows[0].Who == 0 {
			top = 0
		}
		if offset := min(top, max(b.offset, b.bottoms[row]-b.rowsBox().H)); offset != b.offset {
			b.offset = offset
			b.Refresh()
		}
	}
}
