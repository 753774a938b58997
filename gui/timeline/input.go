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
func (b *Timeline) Tapped(e *fyne.PointEvent) {
	if b.OnSelect == nil {
		return
	}
	at, a := widgets.InUnits(e.Position), b.axis()
	who, day := b.whoAt(at.Y), b.view.Campaign.Today
	if at.X >= a.X && at.X < a.Right() {
		day = a.dayAt(at.X)
	}
	b.TakeFocus()
	if bar, onBar := b.barAt(at); b.clicks.Double(e) && who != 0 {
		if onBar {
			b.OnOpenEntry(bar.span.Entry)
		} else if at.X < a.X {
			b.OnOpen(who)
		}
		return
	}
	b.OnSelect(b.selectionWith(who, held(fyne.KeyModifierShortcutDefault)), day)
}

// selectionWith is the selection after picking a character: alone, toggled, or as the end of a Shift range.
func (b *Timeline) selectionWith(who journal.CharacterID, toggle bool) []journal.CharacterID {
	selected := slices.Clone(b.view.Selected)
	from, to := b.rowOf(b.anchor), b.rowOf(who)
	if !slices.Contains(selected, b.anchor) && len(selected) > 0 {
		from = b.rowOf(selected[0])
	}
	switch at := slices.Index(selected, who); {
	case who == 0:
		return selected
	case held(fyne.KeyModifierShift) && from >= 0:
		b.anchor, selected = b.view.Rows[from].Who, nil
		for _, row := range b.view.Rows[min(from, to) : max(from, to)+1] {
			if row.Who != 0 && row.Who != who {
				selected = append(selected, row.Who)
			}
		}
		return append(selected, who)
	case toggle && at >= 0 && len(selected) > 1:
		return slices.Delete(selected, at, at+1)
	case toggle && at < 0:
		b.anchor = who
		return append(selected, who)
	}
	b.anchor = who
	return []journal.CharacterID{who}
}

// TypedKey moves the selection: up and down the roster, and along the days.
func (b *Timeline) TypedKey(key *fyne.KeyEvent) {
	if b.OnSelect == nil {
		b.FocusableSketch.TypedKey(key)
		return
	}
	page, days := int(b.rowsBox().H/rowHeight), calendar.Day(1)
	if held(fyne.KeyModifierShift) {
		days = ruleset.WeekDays
	}
	switch key.Name {
	case fyne.KeyDown:
		b.step(1)
	case fyne.KeyUp:
		b.step(-1)
	case fyne.KeyPageDown:
		b.step(page)
	case fyne.KeyPageUp:
		b.step(-page)
	case fyne.KeyRight:
		b.OnSelect(b.view.Selected, b.view.Day+days)
	case fyne.KeyLeft:
		b.OnSelect(b.view.Selected, b.view.Day-days)
	default:
		b.FocusableSketch.TypedKey(key)
	}
}

func (b *Timeline) step(rows int) {
	everyone := b.Characters()
	if len(everyone) == 0 {
		return
	}
	at := -1
	if n := len(b.view.Selected); n > 0 {
		at = slices.Index(everyone, b.view.Selected[n-1])
	}
	b.OnSelect(b.selectionWith(everyone[max(0, min(len(everyone)-1, at+rows))], false), b.view.Day)
}

// Characters lists those who have a row, from the top.
func (b *Timeline) Characters() []journal.CharacterID {
	var everyone []journal.CharacterID
	for _, row := range b.view.Rows {
		if row.Who != 0 {
			everyone = append(everyone, row.Who)
		}
	}
	return everyone
}

// Scrolled moves the rows; with Shift, over the dates or when all rows fit it moves the days; with Ctrl it zooms.
func (b *Timeline) Scrolled(e *fyne.ScrollEvent) {
	at, dx, dy := widgets.InUnits(e.Position), e.Scrolled.DX*widgets.WheelSpeed, e.Scrolled.DY*widgets.WheelSpeed
	switch {
	case held(fyne.KeyModifierShortcutDefault) && dy > 0:
		b.zoomAround(-1, max(at.X, b.calendarBox().X))
	case held(fyne.KeyModifierShortcutDefault) && dy < 0:
		b.zoomAround(1, max(at.X, b.calendarBox().X))
	case at.Y < HeaderHeight || b.contentHeight() <= b.rowsBox().H:
		b.pan(-dx - dy)
	default:
		b.offset -= dy
		b.pan(-dx)
	}
	b.MouseMoved(&desktop.MouseEvent{PointEvent: e.PointEvent}) // something else is under the pointer now
}

// MouseMoved tells the state of the day under the pointer.
func (b *Timeline) MouseMoved(e *desktop.MouseEvent) {
	at, a, c := widgets.InUnits(e.Position), b.axis(), b.view.Campaign
	day, text := calendar.Never, ""
	if at.X >= a.X && at.X < a.Right() {
		day = a.dayAt(at.X)
		text = c.Calendar.Long(day) + ", " + prose.Distance(day, c.Today)
	}
	if h := c.History(b.whoAt(at.Y)); h != nil && day != calendar.Never {
		text = prose.For(c).DayLine(h, day)
	} else if h != nil {
		text = prose.For(c).DayLine(h, c.Today)
	}
	b.drag.hover = b.gripAt(at)
	b.point(day, text)
}

// MouseOut implements desktop.Hoverable.
func (b *Timeline) MouseOut() { b.point(calendar.Never, "") }

func (b *Timeline) point(day calendar.Day, text string) {
	if day != b.pointed {
		b.pointed = day
		b.Refresh()
	}
	if b.OnPoint != nil {
		b.OnPoint(text)
	}
}
