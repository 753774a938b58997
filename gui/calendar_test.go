package gui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/rules/scenario"
)

const wounded = "A 5/30\n1 A damage 7\n1 A aid\n12 A activity 3 type=travel"

func (d dm) useGreyhawk() {
	d.pick("Time", "Change to another")
	d.press(fyne.KeyDown)
	d.write("\t\t11 planting\n")
}

func TestChangingTheCalendarKeepsEveryIntervalAndHP(t *testing.T) {
	d := start(t, wounded)
	before := scenario.Describe(d.Campaign())
	d.useGreyhawk()
	d.sees("Godsday 11 Planting 576 CY", "up 19 Planting")
	if scenario.Describe(d.saved("")) != before {
		t.Error("the campaign changed")
	}
	d.pick("Edit", "Undo")
	d.sees("up Day 9")
}

func TestEditingTheCalendar(t *testing.T) {
	d := start(t, wounded)
	d.useGreyhawk()
	moons := d.Campaign().Calendar.Phases(d.Campaign().Today)
	d.pick("Time", "Edit the calendar")
	d.write("\t\tYule\t0x")
	d.sees("must be a whole number")
	d.press(fyne.KeyBackspace, fyne.KeyBackspace)
	d.write("10\n")
	d.sees("Godsday 11 Planting 576 CY")
	if now := d.saved("? 1 A up=9").Calendar.Phases(d.Campaign().Today); now[0].Turn-moons[0].Turn > 1e-6 || d.Campaign().Calendar.MeanYear() != 367 {
		t.Errorf("moons %v became %v, in a year of %v days", moons, now, d.Campaign().Calendar.MeanYear())
	}
	d.pick("Time", "Edit the calendar")
	d.write("w\t\tf")
	d.sees("Freeday 11 Planting 576 CY, today")
	d.write("\n")
	d.sees("Freeday 11 Planting 576 CY")
}

func TestAPastedCalendarIsPreviewed(t *testing.T) {
	d := startWith(t, nil)
	d.click("New campaign…")
	d.write("Vale")
	d.click("Import…")
	d.App.Clipboard().SetContent(`{"year_len": 30, "months": ["Thaw"], "month_len": {"Thaw": 30}, "year": 7, "notes": {"7-1-2": "Fa`)
	d.click("Paste")
	d.sees("cut off")
	d.App.Clipboard().SetContent(d.App.Clipboard().Content() + `ir"}}`)
	d.click("Paste")
	d.sees("from donjon. Today is 1 Thaw 7.")
	d.click("Use it")
	d.click("Create")
	d.pick("View", "Month")
	d.sees("Thaw 7", "Fair")
}

func TestTheMonthShowsWhatHappensAndTakesNotes(t *testing.T) {
	d := start(t, wounded)
	d.pick("View", "Month")
	d.sees("A falls", "A gets up", "A leaves", "A returns")
	d.press(fyne.KeyDown, fyne.KeyReturn)
	d.write("Rent is due\n")
	d.sees("Rent is due", "In bed, 1 more day")
	if notes := d.saved("").DayNotes(8); len(notes) != 1 {
		t.Errorf("notes: %v", notes)
	}
}

func TestNextGameFromThePicker(t *testing.T) {
	d := start(t, wounded+"\nB 9/9")
	d.pick("Time", "Next game")
	d.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	d.sees("In bed, 1 more day", "1 of 2 can play, 1 of them at full HP")
	d.write("\t2031-01-04\n")
	d.sees("Next game: Day 8 (Sat 4 Jan)", "1 of 2 can play")
}

func TestRealTimeOffersAndNeverAdvancesUnasked(t *testing.T) {
	d, now := start(t, "A 5/30"), time.Now()
	d.Now = func() time.Time { return now }
	d.pick("Time", "Real time")
	d.write("r\n")
	now = now.AddDate(0, 0, 3)
	d.files.Open(d.Doc.Path())
	d.click("Not now")
	d.sees("5 / 30")
	d.files.Open(d.Doc.Path())
	d.click("Advance 3 days")
	d.files.Open(d.Doc.Path())
	if c := d.saved(""); c.Today != 4 {
		t.Errorf("today is %d", c.Today)
	}
}

func TestARealWeekdayIsAGameDayWhileRealTimeRuns(t *testing.T) {
	d := start(t, "A 5/30")
	d.Now = func() time.Time { return time.Date(2027, time.January, 4, 12, 0, 0, 0, time.Local) } // a Monday
	d.useGreyhawk()
	field := d.NewDateField(d.Campaign().Today)
	read := func(text string) string {
		field.Entry.SetText(text)
		day, err := field.Day()
		if err != nil {
			return "refused"
		}
		return field.Calendar.Text(day)
	}
	if got := read("Saturday"); got != "refused" {
		t.Errorf("with no real time, Saturday is %s", got)
	}
	d.pick("Time", "Real time")
	d.write("r\t2\n")
	for typed, want := range map[string]string{
		"Saturday": "21 Planting 576 CY", "mon": "11 Planting 576 CY", "next Monday": "25 Planting 576 CY",
		"Sunday": "16 Planting 576 CY", // Greyhawk's own
	} {
		if got := read(typed); got != want {
			t.Errorf("%s is %s, want %s", typed, got, want)
		}
	}
}

func TestARealDateAloneSetsTheNextGameOnlyWhileRealTimeRuns(t *testing.T) {
	d := start(t, "A 5/30")
	d.pick("Time", "Next game")
	d.write("\t+5\n")
	d.sees("Give the date in the campaign too")
	d.press(fyne.KeyEscape)
	d.pick("Time", "Real time")
	d.write("r\t2\n")
	d.pick("Time", "Next game")
	d.write("\t+5\n")
	d.sees("Next game: Day 11")
}
