package sheets_test

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func read(c *rules.Campaign, text string) (sheets.Import, error) {
	table, err := sheets.ParseText("in.csv", []byte(text))
	if err != nil {
		return sheets.Import{}, err
	}
	return sheets.Read(c, table, sheets.Detect(table), sheets.Answers{})
}

func with(t scenario.T, c *rules.Campaign, text string) *rules.Campaign {
	t.Helper()
	result, err := read(c, text)
	scenario.Must(t, err)
	return scenario.With(t, c, result.Change)
}

func export(t scenario.T, c *rules.Campaign, kind sheets.Kind) string {
	var out bytes.Buffer
	scenario.Must(t, sheets.Write(&out, c, kind))
	return out.String()
}

func TestRostersAsPeopleKeepThem(t *testing.T) {
	const clean = "name,level,max_hp,hp,con\nÉowyn,5,30,12,16\nOsk,1,4,4,\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))
	scenario.Must(t, err)
	want := with(t, scenario.New(t, ""), clean).AsChange().Put
	for name, text := range map[string]string{
		"semicolons and a hint": "sep=;\r\n" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(clean),
		"UTF-8 mark":            "\ufeff" + clean,
		"UTF-16 with tabs":      utf16,
		"old Mac line ends":     strings.ReplaceAll(clean, "\n", "\r"),
		"title and blank rows":  "The Grey Company, spring\n,,,\n\n" + strings.Replace(clean, "16\n", "16\n,,,,\n\n", 1),
		"usual headers":         "CHARACTER,Alignment,Lvl,Max HP,Current HP,Constitution\nÉowyn,LG,5,30,12,16\nOsk,N,,4,,-\n",
		"HP beside Current HP":  "Name,Level,HP,Current HP,Con\nÉowyn,5,30,12,16\nOsk,1,4,4,n/a\n",
		"one HP column":         "Name|Level|HP|Con\nÉowyn|4/5|12 / 30|16\nOsk|1st|4|\n",
		"decimals and spaces":   "name, level, max_hp, hp, con\n \"E\u0301owyn\", 5.0, 30.00, 1.2E+1, +16\nOsk , 1, 4 hp, 4,\n",
		"a total":               clean + "Total,6,34,16,\n",
	} {
		if diff := cmp.Diff(want, with(t, scenario.New(t, ""), text).AsChange().Put); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestErrorsNameTheRowAndTheCause(t *testing.T) {
	const journal = "date,character,event,amount,roll\n"
	c := scenario.New(t, "Aldric 5/30")
	for text, want := range map[string]string{
		"":                                      "in.csv is empty",
		"colour,size\nred,3":                    "row 1: a roster needs the columns",
		"name,hp\nJos\xe9,4":                    "line 2 is not UTF-8",
		"name,max_hp,hp\nA,,4":                  "row 2: max_hp: maximum HP is missing",
		"name,hp\n\nA,3/0":                      "row 3: maximum HP must be 1 to",
		"name,hp\nA,4.5":                        `row 2: hp: "4.5" is not a whole number`,
		"name,max_hp,hp\nA,9,?":                 "HP must be known",
		"name,hp\nA,1.000":                      "ambiguous",
		"name,hp\nA,12/30/2027":                 "turned it into a date",
		"name,max hp,hp\nA,20,12/30":            "disagree",
		"name,hp,con\nA,4,0":                    "1 to 25",
		"name,hp\nA,4\na,5":                     "row 3: a is also in row 2",
		"name,hp\naldric,9":                     "row 2: Aldric is already in the campaign",
		"Name,Character,HP\nPat,A,4":            `"Name" and "Character" could both be name`,
		"name,hp,notes\nA,4,\"open\nB,5,":       "row 2: extraneous or missing \"",
		"name,hp,notes\nA,4,\"two\nlines\"\nB,": "row 3: max_hp",
		"name,hp\nSmith, John,4":                "column with no header",
		journal + "1,Nobody,damage,3":           `row 2: character: nobody in the campaign is named "Nobody"`,
		journal + "1,Aldric,smite,3":            `"smite" is not an event`,
		journal + "1,Aldric,,3":                 "needs an event",
		journal + "1,Aldric,damage,-3":          "damage must be 1 to",
		journal + "1,Aldric,damage,3,7":         "a d6 cannot roll 7",
		journal + "1,Aldric,heal,5":             "write cure",
		journal + "soon,Aldric,aid":             `date: "soon" is not a date`,
	} {
		if _, err := read(c, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAJournalIsNeverDoubled(t *testing.T) {
	const journal = "Date,Character,Event,Amount\n2,aldric,Damage,3\n2,Aldric,damage,3\n1,Aldric,cure,1d8+1\n9,Aldric,Cure,1d8\n"
	once := with(t, scenario.New(t, "Aldric 20/30"), journal)
	scenario.Check(t, once, "? 1 Aldric hp=22 estimate=yes\n? 2 Aldric hp=17")
	var edit rules.Change
	edit.Replace(once.Journal()[1], once.Journal()[1].WithAmount(1))
	edited := scenario.With(t, once, edit)
	withoutIDs := strings.Replace(export(t, edited, sheets.Journal), ",id\n", ",ignored\n", 1)
	for _, again := range []string{journal, export(t, once, sheets.Journal), withoutIDs} {
		if result, err := read(edited, again); err != nil || !result.Change.Empty() || len(result.Warnings) == 0 {
			t.Errorf("%q gave %+v, %v", again, result, err)
		}
	}
	if longer := with(t, once, journal+"2,Aldric,damage,3\n"); len(longer.Journal()) != 5 {
		t.Errorf("a third like blow gave %d entries", len(longer.Journal()))
	}
}

func TestAnIDThatNamesAnotherEntryIsRefused(t *testing.T) {
	c := with(t, scenario.New(t, "A 20/30"), "id,date,character,event,amount\n1,2,A,damage,3")
	if _, err := read(c, "id,date,character,event,amount\n1,9,A,damage,5"); err == nil || !strings.Contains(err.Error(), "for a different entry") {
		t.Errorf("got %v", err)
	}
}

func TestFormulasStayTextAndComeBackUnchanged(t *testing.T) {
	c := scenario.New(t, "")
	for _, name := range []string{"=SUM(A1)", "+1", "-", "@everyone", "'=quoted", "'Tis", `Al "the Bold", Jr`} {
		c = scenario.With(t, c, edit.AddCharacter(c, journal.Character{Name: name, Notes: name, MaxHP: 9, StartHP: 9, Joined: 1}))
		cure := journal.NewEntry(1, c.Named(name).ID, journal.Cure).WithAmount(1)
		cure.By, cure.Note = cure.Who, name+"\nsecond line"
		c = scenario.With(t, c, rules.Record("", cure))
	}
	roster, journal := export(t, c, sheets.Roster), export(t, c, sheets.Journal)
	for _, start := range []string{"\n=", ",=", "\"=", "\n+", ",+", ",-", "\n-", "\n@", ",@"} {
		if strings.Contains(roster+journal, start) {
			t.Errorf("a cell starts with %q", start[1:])
		}
	}
	if diff := cmp.Diff(c.AsChange(), with(t, with(t, scenario.New(t, ""), roster), journal).AsChange()); diff != "" {
		t.Error(diff)
	}
}

func TestExportThenImportGivesTheSameReportOnEveryDate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		fresh := scenario.With(t, scenario.New(t, ""), rules.Change{Rules: c.Rules, Today: new(calendar.Day(99))})
		fresh = with(t, with(t, fresh, export(t, c, sheets.Roster)), export(t, c, sheets.Journal))
		if diff := cmp.Diff(scenario.Describe(c), scenario.Describe(scenario.On(t, fresh, c.Today))); diff != "" {
			t.Fatal(diff)
		}
	})
}

func FuzzImport(f *testing.F) {
	f.Add("Party\nName;HP;Lvl;Joined\nA;12/30;4/5;Day 3\n")
	f.Add("date,character,event,amount,roll,by,id\n1,Aldric,cure,1d8,2,Aldric,7\n+3,Aldric,rest,full\n")
	c := scenario.New(f, "Aldric 5/30")
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := read(c, text); err == nil {
			if _, err := c.With(result.Change); err != nil && !strings.Contains(err.Error(), "dates must lie") {
				t.Errorf("the table was read, but its change was refused: %v", err)
			}
		}
	})
}

// The file holds the IDs that Bedrest 1.0 gave to rows that had none.
func TestARowGetsTheIDThatItAlwaysHas(t *testing.T) {
	released, err := os.ReadFile("testdata/ids-1.0.csv")
	scenario.Must(t, err)
	c := with(t, inCalendar(t, "days", "1"), "name,hp\nA,9")
	c = with(t, c, strings.Replace(string(released), ",id\n", ",ignored\n", 1))
	ids := regexp.MustCompile(`br-\w+`)
	if diff := cmp.Diff(ids.FindAllString(string(released), -1), ids.FindAllString(export(t, c, sheets.Journal), -1)); diff != "" {
		t.Error(diff)
	}
}

func TestEveryEventSurvivesExportAndImport(t *testing.T) {
	roster := scenario.New(t, "A 9/9")
	for _, event := range journal.Events() {
		c := scenario.With(t, roster, rules.Record("", scenario.Example(event)))
		if diff := cmp.Diff(c.Journal(), with(t, roster, export(t, c, sheets.Journal)).Journal()); diff != "" {
			t.Errorf("%s: %s", event, diff)
		}
	}
}
