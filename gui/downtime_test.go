package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func wantPurse(d dm, account journal.Account, want string) {
	d.t.Helper()
	c := d.saved("")
	if got := scenario.Purse(c, account, c.Today); got != want {
		d.t.Errorf("%v has %s, want %s", account, got, want)
	}
}

var grey = journal.Account{Party: "Grey"}

func TestADMWhoTracksNoGoldAndNoPlacesSeesNeither(t *testing.T) {
	d := start(t, "A 9/9 party=Grey")
	d.seesNo("Ledger")
	for _, command := range [][2]string{{"Time", "End of game session"}, {"Character", "Schedule"}, {"Character", "Edit"}, {"Edit", "Add an entry"}} {
		d.pick(command[0], command[1])
		for _, text := range []string{"Account", "Cost", "Place", "Gold found"} {
			d.seesNo(text)
		}
		d.press(fyne.KeyEscape)
	}
}

func TestBuyingTwoPotions(t *testing.T) {
	d := start(t, "A 9/9 party=Grey")
	d.pick("Edit", "Gold in or out")
	d.write("2500-800\n")
	d.pick("View", "Ledger")
	d.click("Buy potions…")
	d.write("2")
	d.sees("Grey then has 900 gp, 2 × potion of healing.")
	d.write("\n")
	d.sees("Bought 2 × potion of healing", "–800", "900")
	wantPurse(d, grey, "900 map[potion of healing:2]")
}

func TestSettingTheWholePartyRenamesIt(t *testing.T) {
	d := start(t, "A 9/9 party=Grey\nB 9/9 party=Grey\n1 A gold 50")
	d.pick("Edit", "Select all")
	d.pick("Character", "Set party")
	d.write("Gannets\n")
	wantPurse(d, journal.Account{Party: "Gannets"}, "50 map[]")
}

func TestTheFormTakesALevelForEachClass(t *testing.T) {
	d := start(t, "")
	d.pick("Character", "Add")
	d.write("Durn\t33\tFighter/Cleric\t5/4")
	d.sees("Fighter 5/Cleric 4. Has a warrior's Con bonus. A day's cures: 3 × cure light wounds.")
	d.write("\n")
	d.pick("Character", "Energy drain")
	d.write("6\n")
	d.saved("? 1 Durn max=27 classes=Fighter_4/Cleric_4")
	d.sees("Restoration takes a cleric of level 16")
	d.pick("Character", "Restoration")
	d.write("\n")
	d.saved("? 1 Durn max=33 level=5")
}

func TestTrainingTakesItsFeeAndEndsInTheLevel(t *testing.T) {
	d := start(t, "A 7/9 party=Grey level=2\n1 A gold 9000")
	d.pick("Character", "Schedule")
	d.write("tt\t\t14\too\t5")
	d.sees("Training, Days 3 to 16, then Level 3 with 14 HP", "Grey then has 3,000 gp")
	d.write("\n")
	d.saved("? 3 A plays=no\n? 17 A level=3")
}

func TestRaisingAtTheTempleHasItsPrice(t *testing.T) {
	d := start(t, "A -20/9 party=Grey\n1 A gold 9000")
	d.pick("Character", "Raise")
	d.write("\n")
	d.saved("? 1 A is=bedridden")
	wantPurse(d, grey, "3500 map[]")
}

func TestAGameIsReopenedMovedAndDeletedAsOneChangeEach(t *testing.T) {
	d := start(t, "A 30/30\nB 30/30")
	d.pick("Time", "End of game session")
	d.write("12\t25\n")
	d.sees("Last played", "Game 1")
	d.pick("View", "Games")
	d.click("Edit…")
	d.write("7\n")
	d.saved("? 1 A hp=7\n? 1 B hp=25")
	d.click("Move…")
	d.write("+1\n")
	d.saved("? 1 A hp=30\n? 2 A hp=7")
	d.pick("Edit", "Undo")
	d.saved("? 1 A hp=7")
	d.click("Delete")
	if left := d.saved("").Journal(); len(left) > 0 {
		t.Errorf("left %d entries", len(left))
	}
}

func TestTheSheetKeepsTheFallenAndMarksAWrongCell(t *testing.T) {
	d := start(t, "A 30/30\nB 30/30\n1 B damage 50")
	d.pick("Time", "End of game session")
	d.write("31")
	if marked := find(d, (*widgets.Entry).Marked); marked == nil || marked.Text != "31" {
		t.Error("the wrong figure is not marked")
	}
	d.press(fyne.KeyBackspace)
	d.write("\n")
	if went := d.saved("").PlayedGame(1).Went(); len(went) != 2 {
		t.Errorf("went: %v", went)
	}
}

func TestSeveralEntriesAtOnce(t *testing.T) {
	d := start(t, "A 1/9 bed=3\nB 1/9 bed=5\n2 A cure 4\n2 B cure 4")
	d.pick("View", "Problems")
	d.click("Mend all like it…")
	d.write("\n")
	d.saved("? 4 A hp=5\n? 6 B hp=5")
	d.choosesOption("All kinds", "Healing")
	d.pick("Edit", "Select all")
	d.click("Delete")
	if left := d.saved("").Journal(); len(left) > 0 {
		t.Errorf("left %d entries", len(left))
	}
}
