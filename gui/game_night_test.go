package gui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bedrest/persistence"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func TestACharactersStandingIsCopiedWithoutSecrets(t *testing.T) {
	d := start(t, "A 5/20\n1 A damage 2 secret=yes note=poison")
	d.pick("Character", "Copy for their player")
	d.await("the copy", func() bool { return d.App.Clipboard().Content() != "" })
	if got := d.App.Clipboard().Content(); !strings.Contains(got, "5/20 HP") || !strings.Contains(got, "Why Day 16?") || strings.Contains(got, "poison") {
		t.Error(got)
	}
}

func TestUndoAndRedoNameTheirChange(t *testing.T) {
	d := start(t, "A 5/20")
	d.click("+7 days")
	name := d.Doc.UndoName()
	d.pick("Edit", "Undo “"+name+"”")
	d.saved("? 1 A hp=5")
	d.pick("Edit", "Redo “"+name+"”")
	if today := d.Campaign().Today; today != 8 {
		t.Errorf("today is %d", today)
	}
}

func TestOpenListsTheCampaignsInTheUsualFolder(t *testing.T) {
	d := start(t, "A 5/20")
	d.files.Create(filepath.Join(d.Prefs.Folder(), "Second"+persistence.Extension), scenario.New(t, "B 7/20"))
	d.files.Create(filepath.Join(d.Prefs.Folder(), "Third"+persistence.Extension), scenario.New(t, "C 9/20"))
	d.pick("File", "Open,")
	d.sees("Second", "Browse…")
	d.press(fyne.KeyReturn)
	d.saved("? 1 B hp=7")
}

func TestTheCureDialogListsOnlyThoseWhoCanHealAndTheNearestFirst(t *testing.T) {
	d := start(t, "A 5/20 place=Keep\nFar 9/9 class=Cleric place=Town\nSneak 9/9 class=Thief place=Keep\nNear 9/9 class=Cleric place=Keep")
	d.write("+1d8\n")
	d.sees("Near: cure light wounds")
	d.seesNo("Sneak")
}

func TestOneSpellDoesNotCureSeveral(t *testing.T) {
	d := start(t, "A 5/20\nB 5/20\nC 9/9 class=Cleric")
	d.Selection.Choose([]journal.CharacterID{1, 2}, 1)
	d.write("+1d8\n")
	d.sees("A potion, a scroll or a stranger")
	d.press(fyne.KeyUp)
	d.sees("has 1 of cure light wounds left for 2 patients")
}

func TestTabPassesOverWhoeverStayedHome(t *testing.T) {
	d := start(t, "A 20/20\nB 20/20\nC 20/20\n1 B activity 14 type=training")
	d.click("End of game session")
	d.write("5\t6\n")
	d.saved("? 1 A hp=5\n? 1 B hp=20\n? 1 C hp=6")
}
