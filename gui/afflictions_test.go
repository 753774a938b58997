package gui

import "testing"

func TestAnAfflictionFromThePanelToItsCure(t *testing.T) {
	d := start(t, "A 10/40\nB 9/9 class=Cleric level=5")
	d.write("\nmummy")
	d.sees("Enter for mummy rot")
	d.write("\n\t\t\t\t\t30")
	d.sees("Kills on Day 31 unless cured")
	d.write("\n")
	d.sees("A dies on Day 31 unless cured.", "B: cure disease", "The temple: cure disease, 1,000 gp")
	d.pick("Character", "Cure an affliction")
	d.write("\n")
	d.saved("? 40 A is=up ill=0\n? 2 B rest=0")
}

func TestTimeStopsForADeadline(t *testing.T) {
	d := start(t, "A 9/9\n1 A afflict label=rot fatal=4 effects=disease")
	d.click("+7 days")
	d.sees("Dies of rot unless cured")
	d.write("\n")
	d.click("+7 days")
	d.write("\n")
	if today := d.saved("").Today; today != 4 {
		t.Fatalf("Enter, twice, took today to day %d", today)
	}
	d.click("+7 days")
	d.click("Let them die")
	d.sees("What came due", "Dies of rot")
}

func TestPassingTimeListsWhatCameDue(t *testing.T) {
	d := start(t, `A 9/9 party=Grey
		B 9/9
		3 - note note=The_raid
		1 A afflict 2 label=flux onset=1 effects=disease
		1 B activity 4 type=training gain=1
		1 A gold 0
		6 A upkeep`)
	d.sees("The raid")
	d.click("+7 days")
	d.sees("What came due", "Comes down with flux", "Is over flux", "Ends training, as Level 2", "Upkeep takes the account below 0 gp")
}

func TestAScarCanLast(t *testing.T) {
	d := start(t, "A 40/40\n1 A hp -7")
	d.pick("Character", "Scar check")
	d.write("Lost an arm\t \n")
	d.saved("? 900 A ill=1 scar=no")
}

func TestAnAfflictionOnTheSheetBelongsToTheGame(t *testing.T) {
	d := start(t, "A 40/40")
	d.pick("Time", "End of game session")
	d.click("An affliction…")
	d.write("\tg\n")
	d.sees("at most 10% of HP")
	d.write("\n")
	if entries := d.saved("? 1 A hp=4").PlayedGame(1).Entries; len(entries) != 2 {
		t.Errorf("the game has %d entries", len(entries))
	}
}

func TestTheListOfAfflictionsIsEdited(t *testing.T) {
	d := start(t, "A 9/9")
	d.pick("Edit", "Known afflictions")
	d.write("rat fever\t\t2d4 x 7\n")
	if a := d.saved("").RulesToday().Afflictions[0]; a.Name != "rat fever" || a.Lasts.String() != "2d4 x 7" {
		t.Errorf("got %+v", a)
	}
}
