package timeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"bedrest/gui/theme"
	"bedrest/gui/timeline"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
)

// bench is a timeline in a window of its own, with what it has asked for.
type bench struct {
	*timeline.Timeline
	view   timeline.View
	swept  replay.DayRange
	change rules.Change
}

func show(t *testing.T, script string) *bench {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{Scale: 1})
	c := scenario.New(t, script)
	b := &bench{Timeline: timeline.New(), view: timeline.View{Campaign: c, Day: c.Today}}
	for _, h := range c.Roster {
		b.view.Rows = append(b.view.Rows, timeline.Row{Who: h.ID})
	}
	b.OnSelect = func(who []journal.CharacterID, day calendar.Day) {
		b.view.Selected, b.view.Day = who, day
		b.Set(b.view)
	}
	b.OnPoint = func(string) {}
	b.OnSweep = func(_ journal.CharacterID, days replay.DayRange) { b.swept = days }
	b.OnReshape = func(ch rules.Change) { b.change = ch }
	b.Home(c.Today)
	b.Set(b.view)
	test.NewTempWindow(t, b.Timeline)
	b.Resize(fyne.NewSize(1000, 400))
	return b
}

// at is the middle of a day, on a row's lane.
func at(row int, day calendar.Day) fyne.Position {
	const dayWidth, rowHeight, firstDayShown = 22, 63, -2
	return fyne.NewPos(timeline.RosterWidth(1000)+(float32(day-firstDayShown)+0.5)*dayWidth, timeline.HeaderHeight+10+float32(row)*rowHeight)
}

func (b *bench) drag(from, to fyne.Position) {
	b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, 0)})
	b.DragEnd()
}

func TestARowTellsItsStateAndDrawsItsDays(t *testing.T) {
	label := show(t, "A 9/9\n1 A damage 4\n3 A activity 4 type=travel").AccessibilityLabel()
	for _, want := range []string{"5 / 9", "Hurt today", "full Day 10", "Travel", "–4", "Full", "Today"} {
		if !strings.Contains(label, want) {
			t.Errorf("%q is not in %s", want, label)
		}
	}
}

func TestOnlyTheRowsInViewAreDrawn(t *testing.T) {
	var script strings.Builder
	for i := range 50 {
		fmt.Fprintf(&script, "N%02d 9/9\n", i)
	}
	b := show(t, script.String())
	b.RevealRow(50)
	if label := b.AccessibilityLabel(); !strings.Contains(label, "N49") || strings.Contains(label, "N40") {
		t.Error(label)
	}
}

func TestClicksAndKeysSelect(t *testing.T) {
	b := show(t, "A 9/9\nB 9/9\nC 9/9")
	test.TapAt(b, at(1, 6))
	b.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	b.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	b.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	if !slices.Equal(b.view.Selected, []journal.CharacterID{3}) || b.view.Day != 5 {
		t.Errorf("selected %v on day %d", b.view.Selected, b.view.Day)
	}
}

func TestDraggingSweepsEmptyDaysAndMovesABar(t *testing.T) {
	b := show(t, "A 9/9\n3 A activity 4")
	b.drag(at(0, 14), at(0, 12))
	b.drag(at(0, 4), at(0, 9))
	if moved := b.change.Add[0]; b.swept != (replay.DayRange{First: 12, End: 15}) || moved.Day != 8 || moved.Amount.Value != 4 {
		t.Errorf("swept %v, and moved the bar to %+v", b.swept, moved)
	}
}
