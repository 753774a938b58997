package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"bedrest/gui/timeline"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

const sixFit = "A 30/30\nB 30/30\nC 30/30\nD 30/30\nE 30/30\nF 30/30\n"

func TestSixCharactersInThirtyKeystrokes(t *testing.T) {
	const keys = "12\t25\t\t18\t-2\t0\n"
	d := start(t, sixFit)
	d.pick("Time", "End of game session")
	d.write(keys[:len(keys)-1])
	d.sees("12 / 30 full Day 20", "up Day 9")
	d.write("\n")
	d.saved("? 1 A hp=12 away=yes\n? 1 C hp=30\n? 1 E is=coma\n? 1 F is=unconscious")
	d.pick("Edit", "Undo")
	if len(d.saved("").Journal()) != 0 || len(keys)+1 > 30 {
		t.Error("the session was not one short change")
	}
}

func TestASessionWithAFallALevelAndTheNextGame(t *testing.T) {
	for keepToday, today := range map[string]int{"": 4, " ": 1} {
		d := start(t, "A 20/30\nB 9/9\n1 A rest full")
		d.pick("Time", "End of game session")
		d.Window.Canvas().FocusPrevious()
		d.write("+3\t\t5\t\td\t+1\t-7\t\t\t\t\t4\t\t\t\t\t\t+7\t" + keepToday + "\n")
		c := d.saved("? 2 A is=coma hp=-7 scar=yes\n? 4 A bed=6\n? 4 B hp=9 max=13 level=2")
		if int(c.Today) != today || c.Settings.Games[0].Day != 11 || len(c.Problems()) != 0 {
			t.Errorf("today is %d, with games %v and problems %v", c.Today, c.Settings.Games, c.Problems())
		}
	}
}

func TestTheJournalFiltersAndLeadsToProblems(t *testing.T) {
	d := start(t, "A 5/30\nB 9/9\n1 A damage 7 note=Ogre's_club\n1 A aid\n1 B damage 1\n3 A cure 4")
	d.sees("1 problem")
	d.pick("View", "Journal")
	d.sees("Ogre's club: 7 damage, 5 to –2, dying")
	for search, count := range map[string]string{"OGRE": "1 of 4", "dying": "1 of 4", "damage": "2 of 4", "cure 4": "1 of 4", "zzz": "No entry matches"} {
		d.pick("Edit", "Find")
		d.write(search + "\n")
		d.sees(count)
	}
	d.pick("View", "Problems")
	d.sees("1 of 4", "No healing works during bed rest.")
	d.write("\n")
	d.sees("Edit an entry")
}

func TestACorrectionThatKillsIsShownFirst(t *testing.T) {
	d := start(t, "A 5/30\n1 A cure 9\n1 A damage 10")
	d.pick("View", "Journal")
	d.press(fyne.KeyDown)
	d.click("Later")
	d.sees("A dies today.")
	d.press(fyne.KeyEscape, fyne.KeyDelete)
	d.sees("A dies today.")
	d.press(fyne.KeyEscape)
	d.saved("? 1 A hp=4")
	d.click("Later")
	d.write("\n")
	d.saved("? 1 A is=dead")
}

// drag moves along the first row's lane from one day to another, counted from today, and leaves the button down.
func (d dm) drag(from, to float32) {
	const dayWidth, daysBeforeToday = 22, 3
	t := d.timeline()
	at := fyne.NewPos(timeline.RosterWidth(t.Size().Width)+(daysBeforeToday+to)*dayWidth, timeline.HeaderHeight+10)
	t.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}, Dragged: fyne.NewDelta((to-from)*dayWidth, 0)})
}

func TestDraggingOnTheTimeline(t *testing.T) {
	d := start(t, "A 20/30")
	d.drag(2.5, 4.5)
	d.sees("full Day 14")
	d.timeline().DragEnd()
	d.write("\n")
	d.saved("? 3 A away=yes\n? 6 A away=no full=14")
	d.drag(3.5, 13.5)
	d.sees("from Day 14 to Day 11")
	d.timeline().DragEnd()
	d.drag(14.9, 19.5)
	d.timeline().DragEnd()
	d.saved("? 12 A away=no\n? 20 A away=yes\n? 21 A away=no")
}

func TestBigTables(t *testing.T) {
	var script strings.Builder
	for i := range 30 {
		script.WriteString("C" + string(rune('a'+i%26)) + string(rune('0'+i/26)) + " 20/30 party=" + []string{"Grey", "Blue"}[i/20] + "\n")
	}
	d := start(t, script.String())
	d.pick("View", "Compact rows")
	d.sees("Fit on Day 11", "Co0")
	d.pick("View", "Next party")
	d.pick("View", "Next party")
	d.sees("Blue fit on Day 11")
	d.pick("Edit", "Select all")
	d.write("-5\n")
	d.saved("? 1 Ca0 hp=20\n? 1 Cu0 hp=15\n? 1 Cd1 hp=15")
}

func TestPastedCellsCanBeReassigned(t *testing.T) {
	d := start(t, "Aldric 5/30")
	d.App.Clipboard().SetContent("Aldric\t9/20\nBrenna\t12/27\n")
	d.pick("Edit", "Paste")
	d.sees("needs the columns name")
	d.write("\t\tn\th")
	d.sees("Record what differs", "Aldric Maximum HP now 20")
	d.Window.Canvas().FocusPrevious()
	d.Window.Canvas().FocusPrevious()
	d.write("a\n")
	if c := d.saved("? 1 Aldric max=30\n? 1 Brenna hp=12 max=27"); c.Named("Aldric (2)") == nil {
		t.Error("the second Aldric is missing")
	}
}

func TestExportAsksBeforeReplacingAndDropImports(t *testing.T) {
	d := start(t, "Zoë 5/30")
	path := filepath.Join(filepath.Dir(d.Doc.Path()), "out.csv")
	scenario.Must(t, os.WriteFile(path, []byte("mine"), 0o600))
	d.pick("File", "Export the roster")
	d.write("out\n")
	d.sees("out.csv already exists")
	d.write("\t\t\t \n")
	other := start(t, "")
	other.onDropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	other.click("Import")
	other.saved("? 1 Zoë hp=5")
}

func TestCopyForChat(t *testing.T) {
	d := start(t, "A 5/30\nWolf 3/9 kind=monster")
	d.pick("File", "Tell the players")
	d.seesNo("Wolf")
	d.write("\n")
	if text := d.App.Clipboard().Content(); !strings.Contains(text, "- **A** (Level 1): 5/30 HP.") {
		t.Errorf("got %q", text)
	}
}

func TestAnImportAsksTheYearOfADateThatHasNone(t *testing.T) {
	d := start(t, "A 30/30 joined=-800")
	d.useGreyhawk()
	d.App.Clipboard().SetContent("date\tcharacter\tevent\tamount\n10 Planting\tA\tdamage\t2\n3 Fireseek\tA\tdamage\t3\n")
	d.pick("Edit", "Paste")
	d.write("\n")
	d.sees("has no year", "Row 3: 3 Fireseek")
	d.write("\t\t\t\t\t\t")
	d.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	c := d.saved("")
	if got := c.Calendar.Text(c.Journal()[0].Day) + ", " + c.Calendar.Text(c.Journal()[1].Day); got != "3 Fireseek 575 CY, 10 Planting 575 CY" {
		t.Errorf("got %s", got)
	}
}

func TestTheSheetSaysWhatItsFiguresComeTo(t *testing.T) {
	d := start(t, "A 30/30\nB 30/30\nC 20/30\n2 C damage 5")
	d.pick("Time", "End of game session")
	d.Window.Canvas().FocusPrevious()
	d.write("+2\t25\t-2\t\t\tk\t\t\t\t\tdd")
	d.sees("B: one blow kills only at -4 or lower")
	d.press(fyne.KeyEscape, fyne.KeyEscape)
	d.pick("Time", "End of game session")
	d.Window.Canvas().FocusPrevious()
	d.write("+2\t25\t-5\t\t\tk\t\t\t\t\tdd")
	d.sees("magic heals only to 15", "C ends at 15 / 30")
	d.write("\n")
	d.saved("? 3 A hp=25\n? 3 B is=dead hp=-5")
}

func TestKeepingTodayCountsTheDaysFromToday(t *testing.T) {
	d := start(t, "A 20/30")
	d.pick("Time", "End of game session")
	d.Window.Canvas().FocusPrevious()
	d.write("+3" + strings.Repeat("\t", 11) + " \n")
	d.sees("Session recorded. Party fit on Day 15, in 14 days.")
}

func TestACorrectionThatWouldHealOvernightOffersTheWoundFirst(t *testing.T) {
	d := start(t, "A 30/30 rest=28")
	d.write("=9\n")
	d.press(fyne.KeyRight)
	d.sees("all HP is back the next morning")
	d.press(fyne.KeyEscape, fyne.KeyEscape)
	d.pick("Edit", "Add an entry")
	d.Window.Canvas().FocusPrevious()
	d.write("cc\t9")
	d.sees("would heal in full overnight")
	d.write("\n")
	d.saved("? 2 A hp=9")
}

func TestAPreviewCountsEveryProblemThatSavingMakes(t *testing.T) {
	d := start(t, "A 30/30\n"+strings.Repeat("5 A cure 1\n", 9))
	d.write("-40")
	d.sees("9 new problems in all")
	d.write("\n\n")
	d.sees("9 problems")
}

func TestEveryEventHasItsFormAndItsFilter(t *testing.T) {
	for _, event := range journal.Events() {
		if event == journal.Game || event == journal.Care {
			continue // each has a form of its own
		}
		d := startWith(t, scenario.With(t, scenario.New(t, "A 9/9"), rules.Record("", scenario.Example(event))))
		before := *d.Campaign().Journal()[0]
		d.pick("View", "Journal")
		d.choosesOption("All kinds", string(event.Spec().Group))
		d.press(fyne.KeyDown, fyne.KeyReturn)
		d.sees("Edit an entry", event.Spec().Title)
		d.write("\n")
		if after := d.saved("").Journal()[0]; *after != before {
			t.Errorf("the form turned %+v into %+v", before, after)
		}
	}
}

func TestAnActorAsksForItsMaximumAndLaterUpdates(t *testing.T) {
	d, path := start(t, ""), filepath.Join(t.TempDir(), "ada.json")
	drop := func(hp int) {
		scenario.Must(t, os.WriteFile(path, fmt.Appendf(nil, `{"name":"Ada","type":"character","system":{"attributes":{"hp":{"value":%d,"max":null}}}}`, hp), 0o600))
		d.onDropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	}
	drop(15)
	d.sees("The file has no maximum HP for these")
	d.Focus(find(d, func(*widgets.Entry) bool { return true }))
	d.write("20\n")
	d.saved("? 1 Ada hp=15 max=20")
	drop(4)
	d.sees("1 character updated", "15 to 4")
	d.write("\n")
	d.saved("? 1 Ada hp=4 max=20")
}
