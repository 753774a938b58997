// Package timeline draws the roster and the recovery calendar as one widget, so that their rows are the same rows.
package timeline

import (
	"slices"
	"sort"

	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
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

// View is everything that the timeline shows.
type View struct {
	Campaign *rules.Campaign
	Rows     []Row
	Flags    []Flag
	// Selected ends with the character that the keys act on.
	Selected []journal.CharacterID
	Day      calendar.Day
	Compact  bool
	// Squeeze shrinks the rows somewhat, so that more of them fit.
	Squeeze bool
	// Corner is written above the roster.
	Corner string
	// Empty says what to do first when there are no rows.
	Empty string
}

// Timeline is the roster beside its calendar. A timeline with no OnSelect is only for looking at.
type Timeline struct {
	// shortBars leaves room beside every HP bar, if any row has a player or a place to show there.
	shortBars bool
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
	// OnSymbols hears which symbols the bars in view use, whenever that changes.
	OnSymbols func([]prose.Bar)
	// Spreads, if it is set, gives the likely range of a date that depends on dice.
	Spreads *care.Spreads

	view    View
	bottoms []float32
	offset  float32 // of the rows
	left    float64 // the day at the calendar's left edge
	zoom    int
	anchor  journal.CharacterID // where a Shift selection starts
	pointed calendar.Day
	bars    []drawnBar  // as last drawn
	symbols []prose.Bar // that OnSymbols last heard
	pointer fyne.Position
	drag    drag
	clicks  widgets.Clicks
}

// New returns an empty timeline.
func New() *Timeline {
	t := &Timeline{zoom: usualZoom, pointed: calendar.Never}
	t.Extend(t, t.draw)
	return t
}

// Set replaces what the timeline shows.
func (t *Timeline) Set(view View) {
	t.view, t.bottoms, t.drag = view, t.bottoms[:0], drag{}
	t.shortBars = slices.ContainsFunc(view.Rows, func(row Row) bool {
		h := view.Campaign.History(row.Who)
		return h != nil && prose.Standing(h, new(h.On(view.Day))) != ""
	})
	bottom, height := float32(0), float32(rowHeight)
	if view.Squeeze {
		const leastFullRow, leastRow = 56, 42
		height = max(leastRow, min(height, float32(int(t.rowsBox().H)/max(1, len(view.Rows)))))
		t.view.Compact = height < leastFullRow
	}
	for _, row := range view.Rows {
		switch {
		case row.Who == 0:
			bottom += groupHeight
		case view.Compact:
			bottom += compactHeight
		default:
			bottom += height
		}
		t.bottoms = append(t.bottoms, bottom)
	}
	t.Refresh()
}

// RosterWidth is the width of the roster for a timeline of a width.
func RosterWidth(whole float32) float32 { return min(380, max(270, whole*0.325)) }

func (t *Timeline) calendarBox() widgets.Box {
	area := t.Area()
	roster := RosterWidth(area.W)
	return widgets.Box{X: roster, Y: HeaderHeight, W: area.W - roster - widgets.ThumbWidth + 2, H: area.H - HeaderHeight}
}

func (t *Timeline) rowsBox() widgets.Box {
	area := t.Area()
	return widgets.Box{Y: HeaderHeight, W: area.W, H: area.H - HeaderHeight}
}

func (t *Timeline) rowTop(row int) float32 {
	if row == 0 {
		return 0
	}
	return t.bottoms[row-1]
}

func (t *Timeline) contentHeight() float32 { return t.rowTop(len(t.bottoms)) }

// rowAt returns the row at a height on the timeline, which is past the last if there is none.
func (t *Timeline) rowAt(y float32) int {
	return sort.Search(len(t.bottoms), func(row int) bool { return t.bottoms[row] > y-HeaderHeight+t.offset })
}

func (t *Timeline) whoAt(y float32) journal.CharacterID {
	if row := t.rowAt(y); y >= HeaderHeight && row < len(t.view.Rows) {
		return t.view.Rows[row].Who
	}
	return 0
}

func (t *Timeline) rowOf(who journal.CharacterID) int {
	return slices.IndexFunc(t.view.Rows, func(row Row) bool { return row.Who == who && who != 0 })
}

// RevealRow scrolls a character into view.
func (t *Timeline) RevealRow(who journal.CharacterID) {
	if row := t.rowOf(who); row >= 0 && t.Area().H > 0 {
		top := t.rowTop(row)
		if row == 1 && t.view.Rows[0].Who == 0 {
			top = 0
		}
		if offset := min(top, max(t.offset, t.bottoms[row]-t.rowsBox().H)); offset != t.offset {
			t.offset = offset
			t.Refresh()
		}
	}
}
