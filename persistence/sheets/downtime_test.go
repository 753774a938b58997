package sheets_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

const gannets = "name,class,level,max_hp,party,location\nPask,Thief/Cleric,4/1,20,Gannets,Fenwick\nRooks,,,9,Rooks,\n"

const gannetsJournal = `date,character,event,amount,label,cost,account,activity_type,gain,starts,game,real date
Day 1,,gold,"2,500-800",,,gannets,,,,,
Day 1,,gold,5,,,party:Rooks,,,,,
Day 1,Rooks,gold,7,,,Rooks,,,,,
Day 1,,potions,2,=elixir,"1,200 gp",Gannets,,,,,
Day 1,,game,2,The ferry,,,,,,,30 Jan 2027
Day 3,Pask,activity,7,Cleric,,,training,4,until full,,
`

func TestMoneyAndGamesSurviveBothKindsOfExport(t *testing.T) {
	c := with(t, with(t, scenario.New(t, ""), gannets), gannetsJournal)
	scenario.Check(t, c, "? 10 Pask classes=Thief_4/Cleric_2 place=Fenwick")
	const ledger = "account,date,character,for,gold,balance,potion,potions,stock\nGannets,Day 1,,Gold,1700,1700,,,\n" +
		"Gannets,Day 1,,Bought 2 × =elixir,-1200,500,'=elixir,2,2\nRooks,Day 1,,Gold,5,5,,,\nRooks,Day 1,Rooks,Gold,7,7,,,\n"
	if got := export(t, c, sheets.Ledger); got != ledger {
		t.Errorf("the ledger is\n%s", got)
	}
	if again := with(t, c, gannetsJournal); len(again.Journal()) != len(c.Journal()) {
		t.Error("importing twice added entries")
	}
	path := filepath.Join(t.TempDir(), "all.xlsx")
	var book bytes.Buffer
	scenario.Must(t, sheets.WriteWorkbook(&book, c))
	scenario.Must(t, os.WriteFile(path, book.Bytes(), 0o600))
	fromBook, fromCSV := scenario.New(t, ""), scenario.New(t, "")
	for _, kind := range []sheets.Kind{sheets.Roster, sheets.Journal} {
		table, err := openSheet(path, string(kind))
		scenario.Must(t, err)
		read, err := sheets.Read(fromBook, table, sheets.Detect(table), sheets.Answers{})
		scenario.Must(t, err)
		fromBook, fromCSV = scenario.With(t, fromBook, read.Change), with(t, fromCSV, export(t, c, kind))
	}
	for _, again := range []*rules.Campaign{fromBook, fromCSV} {
		if scenario.Describe(again) != scenario.Describe(c) || export(t, again, sheets.Journal) != export(t, c, sheets.Journal) {
			t.Errorf("came back as\n%s", export(t, again, sheets.Journal))
		}
	}
}

func TestDowntimeRowsThatAreRefused(t *testing.T) {
	c := with(t, scenario.New(t, ""), gannets)
	const header = "date,character,event,amount,account,game,gain,real_date\nDay 1,"
	for row, want := range map[string]string{
		",gold,5,Ganets":               `no party or character is named "Ganets"`,
		",gold,5":                      "needs an account or a character",
		",gold,5,Rooks":                "both a character and a party",
		",gold,5x2,Gannets":            "not a whole number",
		",potions,1,Gannets":           "needs a label",
		"Pask,class":                   "needs a label",
		"Pask,activity,7,,,4":          "has a gain",
		"Pask,game,1":                  "has no character",
		",game,1,,,,3/4/2027":          "not a real date",
		",game,1,,4\nDay 2,,game,1,,4": "already a game 4",
	} {
		if _, err := read(c, header+row); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
	if _, err := read(c, "name,max_hp,class,level\nX,9,F/MU/T,4/5"); err == nil || !strings.Contains(err.Error(), "3 classes and 2 levels") {
		t.Errorf("got %v", err)
	}
}

func TestAnAfflictionIsRolledOnce(t *testing.T) {
	const rows = "date,character,event,label,amount,onset,effects\nDay 1,Pask,afflict,Severe Disease,,2\nDay 1,Pask,afflict,ague,1d4 x 10,,\"Curse; No cures, cap 5 %\"\n"
	c := with(t, with(t, scenario.New(t, ""), gannets), rows)
	severe, mild, ague := c.Journal()[0], c.Journal()[1], c.Journal()[2]
	if severe.Onset != 2 || severe.Amount.Value%7 != 0 || mild.Onset != 2+severe.Amount.Value || ague.Amount.Value%10 != 0 || ague.Effects.String() != "curse, no-cures, cap 5%" {
		t.Errorf("got\n%s", export(t, c, sheets.Journal))
	}
	if again := with(t, c, rows); len(again.Journal()) != 3 {
		t.Error("importing twice added entries")
	}
	if hidden := with(t, c, "date,character,event,label,onset,secret\nDay 1,Pask,afflict,Severe Disease,2,yes").Journal(); len(hidden) != 3 || !hidden[0].Secret || !hidden[1].Secret {
		t.Error("making an illness secret left its sequel public")
	}
	for row, want := range map[string]string{
		"itch": "needs effects", "itch,,,bed": "need a kind", "itch,,,curse poison": "of one kind", "itch,,,curse cap 150%": "0 to 99", "plague,0": "must be 1",
	} {
		if _, err := read(c, "date,character,event,label,amount,onset,effects\nDay 1,Pask,afflict,"+row); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
}
