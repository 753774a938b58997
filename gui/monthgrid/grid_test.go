package monthgrid_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"bedrest/gui/monthgrid"
	"bedrest/gui/theme"
	"bedrest/persistence/calendars"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

func show(t *testing.T, date string) (grid *monthgrid.Grid, selected func() string) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{Scale: 1})
	choice, err := calendars.Builtin("gregorian")
	scenario.Must(t, err)
	today, err := choice.Calendar.Parse(date, 0)
	scenario.Must(t, err)
	grid = monthgrid.New()
	day := today
	grid.OnSelect = func(picked calendar.Day) {
		day = picked
		grid.Set(choice.Calendar, today, day)
	}
	grid.OnOpen = func(calendar.Day) {}
	grid.Lines = func(_, _ calendar.Day) map[calendar.Day][]monthgrid.Line {
		return map[calendar.Day][]monthgrid.Line{today: slices.Repeat([]monthgrid.Line{{Lead: "Odo", Text: "falls"}}, 9)}
	}
	grid.OnSelect(today)
	test.NewTempWindow(t, grid)
	grid.Resize(fyne.NewSize(701, 500))
	return grid, func() string { return choice.Calendar.Text(day) }
}

func TestKeysMoveByDayWeekAndPage(t *testing.T) {
	grid, selected := show(t, "2027-01-23")
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.KeyRight, "24 January 2027"}, {fyne.KeyDown, "31 January 2027"}, {fyne.KeyPageDown, "28 February 2027"}, {fyne.KeyRight, "1 March 2027"}} {
		grid.TypedKey(&fyne.KeyEvent{Name: step.key})
		if selected() != step.want || !strings.HasSuffix(step.want, grid.Title()) {
			t.Fatalf("%s gave %s on the page %s", step.key, selected(), grid.Title())
		}
	}
}

func TestAClickSelectsItsCellAndACrowdedDayCountsTheRest(t *testing.T) {
	grid, selected := show(t, "2027-03-15")
	if label := grid.AccessibilityLabel(); !strings.Contains(label, "Odo falls, +6 more") {
		t.Error(label)
	}
	test.TapAt(grid, fyne.NewPos(350, 160))
	if got := selected(); got != "11 March 2027" {
		t.Errorf("selected %s", got)
	}
}
