package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// grip is what a drag has hold of.
type grip uint8

const (
	nothing grip = iota
	theDays
	theThumb
	emptyDays
	wholeSpan
	spanStart
	spanEnd
)

// drag is a drag in progress, with the campaign as it would be if it ended here.
type drag struct {
	hover, grip grip
	pressed     fyne.Position
	who         journal.CharacterID
	from        calendar.Day
	span        replay.Span
	run         replay.DayRange
	change      rules.Change
	preview     *rules.Campaign
}

func (d *drag) sweeps(who journal.CharacterID) bool {
	return d.grip == emptyDays && d.who == who && d.preview == nil
}

func (t *Timeline) gripAt(at fyne.Position) grip {
	const edge = 7
	a := t.axis()
	switch bar, onBar := t.barAt(at, editable); {
	case at.X >= a.Right() && t.contentHeight() > a.H:
		return theThumb
	case at.X < a.X:
		return nothing
	case t.whoAt(at.Y) == 0 || t.OnReshape == nil:
		return theDays
	case !onBar:
		return emptyDays
	case at.X > bar.Right()-min(edge, bar.W/3) && (a.shows(bar.End-1) || bar.End == calendar.Never):
		return spanEnd
	case at.X < bar.X+min(edge, bar.W/3) && a.shows(bar.First):
		return spanStart
	}
	return wholeSpan
}

// Cursor shows what a drag would do.
func (t *Timeline) Cursor() desktop.Cursor {
	switch t.drag.hover {
	case spanStart, spanEnd:
		return desktop.HResizeCursor
	case wholeSpan:
		return desktop.PointerCursor
	default:
		return desktop.DefaultCursor
	}
}

// Dragged implements fyne.Draggable.
func (t *Timeline) Dragged(e *fyne.DragEvent) {
	at, d := widgets.InUnits(e.Position), &t.drag
	if d.grip == nothing {
		start := widgets.InUnits(e.Position.Subtract(e.Dragged))
		if d.pressed != (fyne.Position{}) {
			start = d.pressed
		}
		bar, _ := t.barAt(start, editable)
		*d = drag{hover: d.hover, pressed: start, grip: t.gripAt(start), who: t.whoAt(start.Y), from: t.axis().dayAt(start.X), span: bar.Span}
	}
	switch d.grip {
	case nothing:
	case theDays:
		t.pan(-widgets.InUnits(fyne.NewPos(e.Dragged.DX, 0)).X)
	case theThumb:
		t.offset = widgets.ThumbOffset(t.rowsBox(), t.contentHeight(), at.Y)
		t.Refresh()
	default:
		t.dragTo(t.axis().dayAt(max(at.X, t.calendarBox().X)))
	}
}

// MouseDown notes where a drag would start; Fyne reports a drag only once the pointer has left that spot.
func (t *Timeline) MouseDown(e *desktop.MouseEvent) { t.drag.pressed = widgets.InUnits(e.Position) }

// MouseUp implements desktop.Mouseable.
func (t *Timeline) MouseUp(*desktop.MouseEvent) {}

func (t *Timeline) dragTo(day calendar.Day) {
	d, c := &t.drag, t.view.Campaign
	run := d.runTo(day)
	if run == d.run || d.run == (replay.DayRange{}) && day == d.from {
		return // a shaky click is not a drag
	}
	d.run = run
	label := "Activity"
	if d.grip == emptyDays {
		d.change = rules.Record("", journal.NewEntry(run.First, d.who, journal.Activity).WithAmount(int(run.End-run.First)))
	} else {
		label = prose.SpanLabel(d.span)
		edited := d.span.Rescheduled(run.First, run.End)
		if d.grip == wholeSpan {
			edited = d.span.Moved(run)
		}
		d.change = rules.Change{Name: "Reschedule " + label + " for " + c.NameOf(d.who)}
		d.change.Replace(d.span.Entry, edited)
	}
	text := label + " " + prose.For(c).Dates(run.First, run.End)
	d.preview, _ = c.With(d.change) // a drag past a limit shows nothing, and is refused when it ends
	if d.preview != nil {
		if consequences := prose.Consequences(c, d.preview, text); len(consequences) > 0 {
			text = consequences[0].Text
		}
	}
	t.OnPoint(text)
	t.Refresh()
}

func (d *drag) runTo(day calendar.Day) replay.DayRange {
	switch first, end := d.span.First, d.span.End; d.grip {
	case wholeSpan:
		if end != calendar.Never {
			end += day - d.from
		}
		return replay.DayRange{First: first + day - d.from, End: end}
	case spanStart:
		return replay.DayRange{First: min(day, end-1), End: end}
	case spanEnd:
		return replay.DayRange{First: first, End: max(day, first) + 1}
	default:
		return replay.DayRange{First: min(day, d.from), End: max(day, d.from) + 1}
	}
}

// DragEnd implements fyne.Draggable.
func (t *Timeline) DragEnd() {
	d := t.drag
	t.drag = drag{}
	t.Refresh()
	switch {
	case d.grip == nothing || d.grip == theDays || d.grip == theThumb:
	case d.run == replay.DayRange{}:
		t.TakeFocus()
		t.OnSelect([]journal.CharacterID{d.who}, d.from)
	case d.grip == emptyDays:
		t.OnSweep(d.who, d.run)
	case d.run != replay.DayRange{First: d.span.First, End: d.span.End}:
		t.OnReshape(d.change)
	}
}
