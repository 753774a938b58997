package gui

import (
	"fmt"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"bedrest/gui/game"
	"bedrest/gui/widgets"
)

func TestDroppingTheKnockoutFromTodayOrFromTheStart(t *testing.T) {
	d := start(t, "A 5/30\n1 A damage 5")
	game.AdvanceBy(d.UI, 19)
	d.pick("Edit", "House rules")
	d.sees("A blow to 0: knocked out")
	d.write("\t\t\tknocks out\nn")
	d.sees("Changed; in Dungeon Hours: yes", "A blow to 0: dying", "Nobody's HP or dates change today.")
	for range 3 {
		d.Window.Canvas().FocusPrevious()
	}
	d.press(fyne.KeyRight)
	d.sees("A is left dying on Day 1")
	d.press(fyne.KeyLeft, fyne.KeyReturn)
	d.saved("? 20 A is=up")
	d.pick("Help", "Rules and rulings")
	d.sees("There is no knockout at 0.")
}

func TestRulesMoveBetweenCampaignsByFile(t *testing.T) {
	d := start(t, "A 1/99")
	d.pick("Edit", "House rules")
	d.write("o\t\t\t\tx")
	d.sees("must be a number from 0 to 100, dice")
	d.press(fyne.KeyBackspace)
	d.write("9")
	d.sees("Who changes", "Day 12 was Day 29")
	d.click("Save to a file…")
	d.write("ours\n")

	other := start(t, "B 1/99")
	other.pick("Edit", "House rules")
	other.click("Load a file…")
	other.write(filepath.Join(filepath.Dir(d.Doc.Path()), "ours.toml") + "\n")
	other.sees("Changed; in OSRIC: 1")
	other.click("Apply")
	other.saved("? 2 B hp=10")
	other.sees("11 days of rest, 9 HP a day")
}

func TestTheWindowShowsOnlyWhatBXUses(t *testing.T) {
	d := start(t, "A 1/30")
	d.pick("Edit", "House rules")
	d.write("b")
	for _, unused := range []string{"knocks out", "Con adjustment", "scar check"} {
		d.seesNo(unused)
	}
	d.click("Apply")
	d.sees("full about Day 16", "90% sure by Day 1")
	d.seesNo("Heal spell")
	d.pick("Time", "End of game session")
	d.seesNo("Lowest")
	d.press(fyne.KeyEscape)

	game.AdvanceBy(d.UI, 2)
	d.write("3")
	d.press(fyne.KeyDown)
	d.write("3\n")
	d.saved("? 3 A hp=7")
	d.pick("Character", "Retype the rolls")
	d.write("1\n")
	d.saved("? 3 A hp=5")
}

func TestSpellSlotsAreTypedInATable(t *testing.T) {
	table := widgets.NewNumberTable("", []string{"1", "2"}, []string{"1st", "2nd"})
	start(t, "").Window.SetContent(table)
	test.Type(table, "12")
	table.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	table.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	test.Type(table, "-3")
	if got := fmt.Sprint(table.Values); got != "[[12 0] [0 -3]]" {
		t.Errorf("got %s", got)
	}
}
