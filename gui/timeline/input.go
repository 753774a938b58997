package timeline

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

func held(modifier fyne.KeyModifier) bool { return widgets.Modifiers()&modifier != 0 }

// Tapped selects a character and a day. A click on the roster is about today.
func (t *Timeline) Tapped(e *fyne.PointEvent) {
	if t.OnSelect == nil {
		return
	}
	at, a := widgets.InUnits(e.Position), t.axis()
	who, day := t.whoAt(at.Y), t.view.Campaign.Today
	if at.X >= a.X && at.X < a.Right() {
		day = a.dayAt(at.X)
	}
	t.TakeFocus()
	if bar, onBar := t.barAt(at, editable); t.clicks.Double(e) && who != 0 {
		if onBar {
			t.OnOpenEntry(bar.Span.Entry)
		} else if at.X < a.X {
			t.OnOpen(who)
		}
		return
	}
	t.OnSelect(t.selectionWith(who, held(fyne.KeyModifierShortcutDefault)), day)
}

// selectionWith is the selection after picking a character: alone, toggled, or as the end of a Shift range.
func (t *Timeline) selectionWith(who journal.CharacterID, toggle bool) []journal.CharacterID {
	selected := slices.Clone(t.view.Selected)
	from, to := t.rowOf(t.anchor), t.rowOf(who)
	if !slices.Contains(selected, t.anchor) && len(selected) > 0 {
		from = t.rowOf(selected[0])
	}
	switch at := slices.Index(selected, who); {
	case who == 0:
		return selected
	case held(fyne.KeyModifierShift) && from >= 0:
		t.anchor, selected = t.view.Rows[from].Who, nil
		for _, row := range t.view.Rows[min(from, to) : max(from, to)+1] {
			if row.Who != 0 && row.Who != who {
				selected = append(selected, row.Who)
			}
		}
		return append(selected, who)
	case toggle && at >= 0 && len(selected) > 1:
		return slices.Delete(selected, at, at+1)
	case toggle && at < 0:
		t.anchor = who
		return append(selected, who)
	}
	t.anchor = who
	return []journal.CharacterID{who}
}

// TypedKey moves the selection: up and down the roster, and along the days.
func (t *Timeline) TypedKey(key *fyne.KeyEvent) {
	if t.OnSelect == nil {
		t.FocusableSketch.TypedKey(key)
		return
	}
	page, days := int(t.rowsBox().H/rowHeight), calendar.Day(1)
	if held(fyne.KeyModifierShift) {
		days = ruleset.WeekDays
	}
	switch key.Name {
	case fyne.KeyDown:
		t.step(1)
	case fyne.KeyUp:
		t.step(-1)
	case fyne.KeyPageDown:
		t.step(page)
	case fyne.KeyPageUp:
		t.step(-page)
	case fyne.KeyRight:
		t.OnSelect(t.view.Selected, t.view.Day+days)
	case fyne.KeyLeft:
		t.OnSelect(t.view.Selected, t.view.Day-days)
	default:
		t.FocusableSketch.TypedKey(key)
	}
}

func (t *Timeline) step(rows int) {
	everyone := t.Characters()
	if len(everyone) == 0 {
		return
	}
	at := -1
	if n := len(t.view.Selected); n > 0 {
		at = slices.Index(everyone, t.view.Selected[n-1])
	}
	t.OnSelect(t.selectionWith(everyone[max(0, min(len(everyone)-1, at+rows))], false), t.view.Day)
}

// Characters lists those who have a row, from the top.
func (t *Timeline) Characters() []journal.CharacterID {
	var everyone []journal.CharacterID
	for _, row := range t.view.Rows {
		if row.Who != 0 {
			everyone = append(everyone, row.Who)
		}
	}
	return everyone
}

// Scrolled moves the rows; with Shift, over the dates or when all rows fit it moves the days; with Ctrl it zooms.
func (t *Timeline) Scrolled(e *fyne.ScrollEvent) {
	at, dx, dy := widgets.InUnits(e.Position), e.Scrolled.DX*widgets.WheelSpeed, e.Scrolled.DY*widgets.WheelSpeed
	switch {
	case held(fyne.KeyModifierShortcutDefault) && dy > 0:
		t.zoomAround(-1, max(at.X, t.calendarBox().X))
	case held(fyne.KeyModifierShortcutDefault) && dy < 0:
		t.zoomAround(1, max(at.X, t.calendarBox().X))
	case at.Y < HeaderHeight || t.contentHeight() <= t.rowsBox().H:
		t.pan(-dx - dy)
	default:
		t.offset -= dy
		t.pan(-dx)
	}
	t.MouseMoved(&desktop.MouseEvent{PointEvent: e.PointEvent}) // something else is under the pointer now
}

// MouseMoved tells the state of the day under the pointer.
func (t *Timeline) MouseMoved(e *desktop.MouseEvent) {
	at := widgets.InUnits(e.Position)
	a := t.axis()
	c := t.view.Campaign
	day, text := calendar.Never, ""
	if at.X >= a.X && at.X < a.Right() {
		day = a.dayAt(at.X)
		text = c.Calendar.Long(day) + ", " + prose.Distance(day, c.Today)
	}
	if h := c.History(t.whoAt(at.Y)); h != nil && day != calendar.Never {
		text = prose.For(c).DayLine(h, day)
	} else if h != nil {
		text = prose.For(c).DayLine(h, c.Today)
	}
	t.drag.hover = t.gripAt(at)
	t.moveTip(at)
	t.point(day, text)
}

// MouseOut implements desktop.Hoverable.
func (t *Timeline) MouseOut() {
	t.moveTip(fyne.Position{})
	t.point(calendar.Never, "")
}

func (t *Timeline) moveTip(to fyne.Position) {
	was, _ := t.barAt(t.pointer, anyBar)
	now, _ := t.barAt(to, anyBar)
	t.pointer = to
	if was != now {
		t.Refresh()
	}
}

func (t *Timeline) point(day calendar.Day, text string) {
	if day != t.pointed {
		t.pointed = day
		t.Refresh()
	}
	if t.OnPoint != nil {
		t.OnPoint(text)
	}
}
