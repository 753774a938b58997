package gui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"bedrest/gui/entries"
	"bedrest/gui/game"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func TestFirstLaunchNeedsOnlyAName(t *testing.T) {
	d := startWith(t, nil)
	d.click("New campaign…")
	d.write("What/If?\n")
	if title, name := d.Window.Title(), filepath.Base(d.Doc.Path()); title != "What/If? - Bedrest" || name != "What-If-.bedrest" {
		t.Errorf("%q in %q", title, name)
	}
	d.sees("Nobody is here yet")
}

func TestTheSampleShowsTheProductWithNoProblem(t *testing.T) {
	d := startWith(t, nil)
	d.click("Try the sample campaign")
	d.sees("Godsday 11 Planting 576 CY", "In bed, 5 more days", "Scar check due", "Why about 18 Planting?", "Fenn dies on 15 Flocktime unless cured")
	d.seesNo("problem")
	seen := map[journal.Condition]bool{}
	for _, h := range d.Campaign().Roster {
		seen[h.On(d.Campaign().Today).Condition] = true
	}
	if len(seen) != 5 || seen[journal.Dying] {
		t.Errorf("got %v", seen)
	}
}

func TestAForeignFileGetsAPlainMessage(t *testing.T) {
	d, path := start(t, "A 5/20"), filepath.Join(t.TempDir(), "notes.bedrest")
	scenario.Must(t, os.WriteFile(path, []byte("notes"), 0o600))
	d.pick("File", "Open,")
	d.press(fyne.KeyEscape) // the file browser, since no other campaign is known
	d.click("Type a path")
	d.write(path + "\n")
	d.sees("is not a Bedrest campaign")
	d.press(fyne.KeyEscape, fyne.KeyEscape)
	d.saved("? 1 A hp=5")
}

func TestAddingSomeoneMidRecovery(t *testing.T) {
	d := start(t, "")
	d.click("Add character")
	d.write("Aldric\t\n")
	d.sees("Maximum HP is needed")
	d.write("30\tFighter\t4\t17\t\t\t\t\t1\t3\t4")
	d.sees("Con 17 (+3 a week)", "up Day 5, full Day 26")
	d.write("\n")
	d.saved("? 1 Aldric is=bedridden rest=3 level=4")
}

func TestAWoundIsPreviewedThenFoughtRoundByRound(t *testing.T) {
	d := start(t, "A 5/20")
	d.write("-7 ogre")
	d.sees("5 to –2: dying, dead in 8 rounds unaided")
	d.write("\n")
	d.click("Next round")
	d.sees("Dying: 7 rounds left")
	d.click("Bind wounds")
	d.write("4\n")
	d.sees("4 on the d6")
	d.saved("? 1 A is=coma hp=-3 rounds=40")
}

func TestAKnockoutAsksForItsDie(t *testing.T) {
	d := start(t, "A 5/20")
	d.write("-5\n7\n")
	d.sees("cannot roll 7")
	d.press(fyne.KeyBackspace)
	d.write("2\n")
	d.saved("? 1 A rounds=6")
	d.click("Revive")
	d.sees("Magic heals only to 10")
}

func TestACureCostsItsCasterTheDay(t *testing.T) {
	d := start(t, "A 5/20\nB 5/20 class=Cleric")
	d.write("+1d8\n")
	d.sees("B: cure light wounds, 1d8 (1 left)", "B's recovery moves from Day 16 to Day 17")
	d.write("\t\t6\n")
	d.saved("? 1 A hp=11\n? 2 B hp=5")
}

func TestACureThatCannotWorkSaysWhy(t *testing.T) {
	d := start(t, "A 1/20 bed=3")
	d.write("+5\n\n")
	d.sees("No healing works during bed rest")
	if len(d.Campaign().Journal()) != 0 {
		t.Error("it was recorded")
	}
}

func TestANewFigureIsAWoundOrACorrection(t *testing.T) {
	d := start(t, "A 15/20 rest=5")
	d.write("=12\n")
	d.press(fyne.KeyRight, fyne.KeyReturn)
	d.saved("? 2 A hp=13 rest=6")
	d.write("=9\n\n")
	d.saved("? 2 A hp=9 rest=0")
}

func TestActingOnASelectedDayLeavesTodayAlone(t *testing.T) {
	d := start(t, "A 5/20")
	d.press(fyne.KeyRight, fyne.KeyRight)
	d.sees("A on Day 3: 7 / 20, up, bloodied, 2 days of rest so far")
	d.write("+1d8\n\n")
	d.sees("full about")
	if c := d.saved("? 1 A hp=5\n? 3 A hp=11"); c.Today != 1 {
		t.Errorf("today is %d", c.Today)
	}
	d.click("+7 days")
	d.write("8\n")
	d.sees("7 days passed. Now fit: A.")
	d.saved("? 3 A hp=15")
}

func TestTimeAsksBeforeItPassesOverTheDying(t *testing.T) {
	d := start(t, "A 5/20\n1 A damage 7")
	d.click("+1 day")
	d.press(fyne.KeyEscape)
	d.sees("Dying: 8 rounds left")
	d.click("+1 day")
	d.write("4\n")
	d.saved("? 2 A is=bedridden scar=yes")
	d.pick("Character", "Scar check")
	d.write("Lost an ear\n")
	d.sees("Scars", "Lost an ear")
	d.pick("Edit", "Undo")
	d.pick("Edit", "Undo")
	if c := d.saved("? 1 A is=dying hp=-2"); c.Today != 1 {
		t.Error("the advance and the aid were not one change")
	}
}

func TestAWoundInThePastAsksAboutAid(t *testing.T) {
	d := start(t, "A 5/20")
	d.click("+1 day")
	d.press(fyne.KeyLeft)
	d.write("-7\n")
	d.sees("Did aid come?")
	d.Window.Canvas().FocusPrevious()
	d.press(fyne.KeyRight)
	d.sees("A dies.")
	d.write("\n")
	d.saved("? 2 A is=dead")
	d.press(fyne.KeyHome)
	d.click("Raise…")
	d.sees("1 day")
}

func TestSchedulingShowsThePriceAndClearsTheWay(t *testing.T) {
	d := start(t, "Brenna 1/60")
	d.click("Schedule…")
	d.write("c\tday 14\t1")
	d.sees("Casting on Day 14 moves Brenna's recovery from Day 29 to Day 43.")
	d.write("\n")
	d.click("Schedule…")
	d.sees("Activities in the way", "from Day 43 to Day 29")
	d.write("\n")
	d.sees("Rest until full")
	if c := d.saved("? 1 Brenna full=29"); len(c.Problems()) != 0 {
		t.Errorf("problems: %v", c.Problems())
	}
}

func TestEditingAndDeleting(t *testing.T) {
	d := start(t, "A 20/20\nB 9/9\n1 A damage 7")
	entries.Edit(d.UI, d.Campaign().Journal()[0])
	d.write("30")
	d.sees("A dies today.")
	d.press(fyne.KeyBackspace, fyne.KeyReturn)
	d.saved("? 1 A hp=17")
	d.click("+1 day")
	d.pick("Character", "Edit")
	d.write("\t25\n")
	d.saved("? 1 A max=20\n? 2 A hp=22 max=25")
	d.pick("Character", "Delete")
	d.seesNo("22 / 25")
	d.pick("Edit", "Undo")
	d.sees("22 / 25")
}

func TestShortcutsWaitWhileADialogIsOpen(t *testing.T) {
	d := start(t, "A 5/20")
	d.click("+1 day")
	d.click("Add character")
	d.pick("Time", "Advance 7")
	d.pick("Edit", "Undo")
	if d.Campaign().Today != 2 {
		t.Errorf("today is %d", d.Campaign().Today)
	}
}

func TestSearchAndSort(t *testing.T) {
	d := start(t, "Zed 5/20 player=Pat\nÉlodie 1/20\nAnn 9/20\n1 Ann retire")
	d.pick("View", "By name")
	d.sees("Show 1 dead or retired")
	if got := d.timeline().Characters(); len(got) != 2 || got[0] != 2 {
		t.Errorf("rows: %v", got)
	}
	for search, want := range map[string]string{"pat": "Zed", "elo": "Élodie", "ann": "Ann"} {
		d.pick("Edit", "Find")
		d.write(search + "\n")
		if d.Selection.Chosen().Name != want || len(d.timeline().Characters()) != 1 {
			t.Errorf("%q found %s in %d rows", search, d.Selection.Chosen().Name, len(d.timeline().Characters()))
		}
	}
}

// Whatever the DM has, every dialog opens and draws, in both themes.
func TestEveryMenuItemRuns(t *testing.T) {
	for _, script := range []string{"", "A 5/20\nB -20/9"} {
		d := start(t, script)
		for _, m := range d.menus() {
			commands := m.commands
			for _, c := range m.commands {
				commands = append(commands, c.Children...)
			}
			for _, c := range commands {
				if c.Run == nil || c.Quits {
					continue
				}
				d.Run(c)
				if d.screen() == "" {
					t.Errorf("%s shows nothing", c.Label)
				}
				d.Dialogs.CloseAll()
			}
		}
	}
}

func TestABackdatedWoundShowsTheDeathThatItCauses(t *testing.T) {
	d := start(t, "A 10/30\n3 A damage 9")
	game.AdvanceBy(d.UI, 9)
	d.Selection.Choose(d.Selection.Characters, 2)
	d.write("-9")
	d.sees("A dies on Day 3.")
	d.write("\n")
	d.press(fyne.KeyEscape)
	d.saved("? 10 A is=up")
}

func TestARestAfterASessionLeavesThePlayedDayAlone(t *testing.T) {
	d := start(t, "A 30/30")
	game.EndSession(d.UI)
	d.write("9")
	d.press(fyne.KeyEscape)
	d.sees("Cancel again")
	d.write("\n")
	d.click("Schedule…")
	d.write("\n")
	if c := d.saved("? 1 A away=yes\n? 2 A away=no"); len(c.Problems()) != 0 || c.Journal()[3].Day != 2 {
		t.Errorf("problems: %v", c.Problems())
	}
}
