package sheets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"bedrest/persistence/calendars"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

func TestARosterIsReadAsItsWriterMeantIt(t *testing.T) {
	for text, questions := range map[string]string{
		"Name,HP,Wounds\nA,21,12\nB,9,":                      "? 1 A hp=9 max=21\n? 1 B hp=9",
		"Name,Max HP,Damage\nA,21,-12\nB,9,11":               "? 1 A hp=9 max=21\n? 1 B hp=-2",
		"Name,Current HP,Damage taken\nA,9,12":               "? 1 A hp=9 max=21",
		"Name,HP,Wounds\nA,9/21,12":                          "? 1 A hp=9 max=21",
		"Name,HP,Damage\nA,21,1d8+1\nB,9,1":                  "? 1 A hp=21\n? 1 B hp=9",
		"Name,HP,Wounds\nA,21,a broken arm":                  "? 1 A hp=21",
		"Name,HP,Con\nA,9,+2\nB,9,-1\nC,9,17\nD,9,3\nE,9,+0": "? 1 A adj=2\n? 1 B adj=-1\n? 1 C adj=2\n? 1 D adj=-2\n? 1 E adj=0",
		"Name,HP,Con\nA,9,2\nB,9,−1\nC,9,0":                  "? 1 A adj=2\n? 1 B adj=-1\n? 1 C adj=0",
	} {
		t.Run(text, func(t *testing.T) { scenario.Check(t, with(t, scenario.New(t, ""), text), questions) })
	}
}

func TestALevelBesideTheClass(t *testing.T) {
	for class, want := range map[string]string{
		"Cleric 9": "Cleric:9", "Ranger (10)": "Ranger:10", "MU5": "MU:5", "Level 3 Thief": "Thief:3", "9th-level cleric": "cleric:9",
		"Cleric (lvl 9)": "Cleric:9", "Fighter 7/Cleric 1": "Fighter 7/Cleric 1:7", "F/MU 4/5": "F 4/MU 5:5", "Bard 2e": "Bard 2e:1", "Magic-User": "Magic-User:1",
	} {
		who := with(t, scenario.New(t, ""), "Name,HP,Level,Class\nA,9,,"+class).Roster[0]
		if got := fmt.Sprint(who.Class, ":", who.Level); got != want {
			t.Errorf("%s: got %s, want %s", class, got, want)
		}
	}
}

func TestWhatCannotBeReadIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Name,HP\n#REF!,11":                          `row 2: Name: "#REF!" is the spreadsheet's error`,
		"Name,HP,Party\nB,11,#N/A":                   `Party: "#N/A"`,
		"Name,HP,Class\nB,11,#BEZUG!":                `Class: "#BEZUG!"`,
		"date,character,event,note\n1,,note,Err:502": `note: "Err:502"`,
		"Name,HP,Wounds\nB,20/21,12":                 "12 HP lost does not leave 20 of 21",
		"Name,HP,Wounds\nB,21,12\nC,9,bad":           `Wounds: "bad" is not a whole number`,
		"Name,HP,Con,Con adj\nB,21,+2,1":             "disagree",
		"Name,HP,DM only\nB,21,he is the spy":        "neither yes nor no",
	} {
		if _, err := read(scenario.New(t, ""), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestACarriageReturnIsALineBreak(t *testing.T) {
	book := excelize.NewFile()
	scenario.Must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Name", "HP", "Notes"}))
	scenario.Must(t, book.SetSheetRow("Sheet1", "A2", &[]any{"Odo\r\nthe Bold", 9, "one_x000D_\ntwo\rthree"}))
	c, err := readWorkbook(t, book)
	scenario.Must(t, err)
	fromCSV := with(t, scenario.New(t, ""), "Name,HP,Notes\nOdo_x000D_the Bold,9,\"one_x000D_\ntwo\rthree\"")
	for _, who := range []*replay.History{c.Roster[0], fromCSV.Roster[0]} {
		if who.Name != "Odo the Bold" || who.Notes != "one\ntwo\nthree" {
			t.Errorf("got %q and %q", who.Name, who.Notes)
		}
	}
}

func TestASecretByAnyNameIsSecret(t *testing.T) {
	for _, columns := range [][3]string{
		{"DM only", "", "yes"}, {"GM Only?", "no", "x"}, {"Private", "FALSE", "TRUE"}, {"Hidden", "", "hidden"}, {"Secret", "public", "DM only"},
		{"Visibility", "Players", "GM"}, {"Public", "yes", "no"}, {"Visible", "x", ""}, {"secret,DM only", ",", "no,yes"},
	} {
		c := with(t, scenario.New(t, ""), fmt.Sprintf("name,hp,%s\nA,9,%s\nSpy,9,%s", columns[0], columns[1], columns[2]))
		c = with(t, c, fmt.Sprintf("date,character,event,%s\n1,A,aid,%s\n2,A,aid,%s", columns[0], columns[1], columns[2]))
		if c.Roster[0].Secret || !c.Roster[1].Secret || c.Journal()[0].Secret || !c.Journal()[1].Secret {
			t.Errorf("%q was misread", columns)
		}
	}
}

func TestARowThatIsNowSecretMakesItsEntrySecretForGood(t *testing.T) {
	open := scenario.New(t, "Spy 9/9\n1 Spy damage 3")
	roster, journal := export(t, open, sheets.Roster), export(t, open, sheets.Journal)
	for _, marked := range []string{strings.Replace(journal, ",,,,,,,,,br-", ",,,yes,,,,,,br-", 1), "date,character,event,amount,private\n1,Spy,damage,3,yes"} {
		c := with(t, with(t, open, "name,hp,GM only\nSpy,9,yes"), marked)
		c = with(t, with(t, c, roster), journal)
		if len(c.Journal()) != 1 || !c.Journal()[0].Secret || !c.Roster[0].Secret {
			t.Errorf("%q gave %+v and %+v", marked, c.Journal()[0], c.Roster[0].Character)
		}
	}
}

func TestAHiddenRowIsSecret(t *testing.T) {
	read, err := importBytes(t, withRows(t, headerAndName+`</row><row r="5" hidden="1"><c t="str"><v>Spy</v></c><c><v>9</v></c></row><row r="6"><c t="str"><v>B</v></c><c><v>9</v></c></row>`))
	scenario.Must(t, err)
	if put := read.Change.Put; put[0].Secret || !put[1].Secret || put[2].Secret || !strings.HasSuffix(read.Warnings[0], "secret from the players: row 5.") {
		t.Errorf("got %+v", read)
	}
}

func inCalendar(t *testing.T, name, today string) *rules.Campaign {
	choice, err := calendars.Builtin(name)
	scenario.Must(t, err)
	day, err := choice.Calendar.Parse(today, 0)
	scenario.Must(t, err)
	c, err := choice.NewCampaign("Test", day, ruleset.DungeonHours())
	scenario.Must(t, err)
	return c
}

func TestADateWithNoYearFallsInTheCharactersTime(t *testing.T) {
	for _, c := range []struct{ today, joined, date, want string }{
		{"20 Sunsebb 576", "1 Needfest 576", "10 Planting", "10 Planting 576 CY"},
		{"20 Sunsebb 576", "1 Planting 576", "3 Fireseek", "3 Fireseek 577 CY"},
		{"20 Sunsebb 576", "1 Planting", "10 Planting", "10 Planting 576 CY"},
		{"20 Sunsebb 578", "1 Needfest 576", "10 Planting", `row 2: "10 Planting" has no year, and it could be in more than one`},
		{"20 Sunsebb 576", "1 Sunsebb 576", "10 Reaping", "falls nowhere from 1 Sunsebb 576 CY"},
	} {
		campaign := with(t, inCalendar(t, "greyhawk", c.today), "name,hp,joined\nA,30,"+c.joined)
		result, err := read(campaign, "date,character,event,amount\n"+c.date+",A,damage,2")
		got := fmt.Sprint(err)
		if err == nil {
			got = campaign.Calendar.Text(result.Change.Add[0].Day)
		} else if len(result.Questions) != 1 || len(result.Questions[0].Choices) < 2 {
			t.Errorf("%+v: asked %v", c, result.Questions)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestACellShowsWhatItsFormatShows(t *testing.T) {
	book, signed := excelize.NewFile(), `\+0;\-0`
	scenario.Must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Name", "HP", "Joined", "Con"}))
	scenario.Must(t, book.SetSheetRow("Sheet1", "A2", &[]any{"A", 30, 46451, 2}))
	for cell, style := range map[string]*excelize.Style{"C2": {NumFmt: 16}, "D2": {CustomNumFmt: &signed}} {
		index, err := book.NewStyle(style)
		scenario.Must(t, err)
		scenario.Must(t, book.SetCellStyle("Sheet1", cell, cell, index))
	}
	c, err := readWorkbookInto(t, inCalendar(t, "gregorian", "1890-03-20"), book)
	scenario.Must(t, err)
	if a := c.Roster[0]; c.Calendar.Text(a.Joined) != "5 March 1890" || a.ConAdjustment != values.Some(2) {
		t.Errorf("got %s and %v", c.Calendar.Text(a.Joined), a.ConAdjustment)
	}
}

func TestNoWayOfSplittingAnExportFindsAFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		note := "a" + rapid.StringMatching(`(;|\t|\n| |'|"|=|\+|-|@|＝|＋|－|＠|a){0,8}`).Draw(t, "middle") + "z"
		note = note[rapid.IntRange(0, 1).Draw(t, "start"):]
		c := scenario.New(t, "")
		c = scenario.With(t, c, edit.AddCharacter(c, journal.Character{Name: "#REF!", Notes: strings.TrimSpace(note), MaxHP: 9, StartHP: 9, Joined: 1}))
		roster := export(t, c, sheets.Roster)
		for cell := range strings.FieldsFuncSeq(roster, func(r rune) bool { return strings.ContainsRune(",;\t\n", r) }) {
			if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@＝＋－＠") == 0 {
				t.Fatalf("%q would run", cell)
			}
		}
		if back := with(t, scenario.New(t, ""), roster).Roster[0]; *back.Character != *c.Roster[0].Character {
			t.Fatalf("%q came back as %q", note, back.Notes)
		}
	})
}
