package rosters_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bedrest/persistence/calendars"
	"bedrest/persistence/rosters"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

// tools holds a small invented file of each kind, with what it says.
var tools = map[string]struct{ text, want string }{
	"ose.json": {
		`{"name":"Ada","type":"character","system":{"hp":{"value":4,"max":9},"details":{"class":"Cleric","level":"2"},"scores":{"con":{"value":15},"wis":{"value":0}},"retainer":{"enabled":true}}}`,
		"Ada henchman Cleric 2 4/9 15 0",
	},
	"ars.json": {
		`{"name":"Ada","type":"character","_stats":{"systemId":"ars"},"system":{"attributes":{"hp":{"value":4,"max":9}}},"items":[{"type":"weapon","name":"Axe"},
		{"type":"class","name":"Fighter","system":{"advancement":{"0":{},"1":{}}}},{"type":"class","name":"Thief","system":{"advancement":[{},{},{}]}}]}`,
		"Ada pc Fighter 2/Thief 3 4/9 0 0",
	},
	"bf.json": {
		`[{"name":"Cart","type":"vehicle","system":{"hitPoints":{"value":1,"max":1}}},{"name":"Rat","type":"monster","system":{"hitPoints":{"value":2,"max":3}}}]`,
		"Rat monster 1 2/3 0 0",
	},
	"actors.db": {
		`{"_id":"a","name":"Ada","type":"character","data":{"attributes":{"hp":{"value":1,"max":9}}}}
		{"_id":"b","name":"Gone","type":"npc","data":{"attributes":{"hp":{"value":1,"max":9}}}}
		{"_id":"a","name":"Ada","type":"character","data":{"attributes":{"hp":{"value":12,"max":9}},"abilities":{"con":{"value":30}}},"items":[{"type":"class","name":"Elf","data":{"levels":1,"classType":"racial"}},{"type":"class","name":"Druid","data":{"levels":4,"classType":"base"}}]}
		{"$$deleted":true,"_id":"b"}`,
		"Ada pc Druid 4 9/9 0 0",
	},
	"db.xml": {
		"<?xml version=\"1.0\" encoding=\"iso-8859-1\"?><root><npc><id-1><name>Orc</name></id-1></npc><charsheet><public/><id-1><holder name=\"x\"/><name>Zo\xeb</name><level>3</level>" +
			"<hp><holder/><total>9</total><wounds>5</wounds></hp><classes><holder/><id-1><name>Monk</name><level>2</level></id-1><id-2><name>Cleric</name><level>1</level></id-2></classes>" +
			"<abilities><wisdom><score>17</score></wisdom></abilities></id-1></charsheet></root>",
		"Zoë pc Monk 2/Cleric 1 4/9 0 17",
	},
	"ii.json": {
		`{"PersistentCharacters.a":{"Name":"Ada","CurrentHP":4,"StatBlock":{"Type":"Elf Cleric","HP":{"Value":9},"Challenge":"2"}},
		"ImprovedInitiative.PersistentCharacters.b":"{\"Name\":\"Demo\",\"Path\":\"Sample Player Characters\",\"StatBlock\":{\"HP\":{\"Value\":9}}}"}`,
		"Ada pc Elf Cleric 2 4/9 0 0",
	},
	"data.json": {
		`{"players":[{"name":"Ada","hp":9,"level":2},{"name":"Bo","hp":0}],"state":{"creatures":[{"name":"Ada","player":true,"hp":0,"currentHP":0,"currentMaxHP":0}]}}`,
		"Ada pc 2 9/9 0 0",
	},
	"Ada.md": {"\ufeff---\r\nClass: [\"[[rules/fighter|Fighter]]\", [[Thief]]]\r\nLevel: 2\r\nMax HP: \"9\"\r\nhp: 4\r\nplayer: true\r\n---\r\nProse.", "Ada pc Fighter 2/Thief 2 4/9 0 0"},
	"party.md": {
		"---\nlevel: 3\n---\n# Loot\n| Loot | gp |\n|-|-|\n| Crown | 4 |\n\n> | Name | HP |\n> |:--|--:|\n> | **[[People/Ada#Stats\\|Ada]]** | ~~7~~ 4/9 |\n",
		"Ada pc 1 4/9 0 0",
	},
}

func write(t testing.TB, folder, name, text string) string {
	path := filepath.Join(folder, name)
	scenario.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
	return path
}

func read(c *rules.Campaign, answers sheets.Answers, paths ...string) (sheets.Import, error) {
	tables, err := rosters.Open(context.Background(), paths...)
	if err != nil {
		return sheets.Import{}, err
	}
	return sheets.Read(c, tables[0], sheets.Detect(tables[0]), answers)
}

func describe(in sheets.Import) string {
	var lines []string
	for _, who := range in.Change.Put {
		lines = append(lines, fmt.Sprintf("%s %s %s %d/%d %d %d", who.Name, who.Kind, who.Classes(), who.StartHP, who.MaxHP, who.Con, who.Wis))
	}
	return strings.Join(lines, "; ")
}

func TestEachToolsFileIsRead(t *testing.T) {
	for name, file := range tools {
		in, err := read(scenario.New(t, ""), sheets.Answers{}, write(t, t.TempDir(), name, file.text))
		if got := describe(in); err != nil || got != file.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, file.want)
		}
	}
}

func TestAFolderGivesOnlyItsCharacters(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"party/Ada.md": "---\nhp: 9\n---", "party/Bo.md": "---\nplayer: Sam\nlevel: 2\n---", "Fireball.md": "---\nlevel: 3\nclass: Wizard\n---",
		"Broken.md": "---\nhp: [\n---", ".trash/Old.md": "---\nhp: 1\n---", "settings.json": `{"theme":"dark"}`, "Session 1.md": "We met.",
	} {
		write(t, folder, name, text)
	}
	in, err := read(scenario.New(t, ""), sheets.Answers{}, folder)
	if warnings := strings.Join(in.Warnings, " "); err != nil || describe(in) != "Ada pc 1 9/9 0 0" || len(in.Warnings) != 2 || !strings.Contains(warnings, "Broken.md") {
		t.Errorf("got %q, %q, %v", describe(in), warnings, err)
	}
	if in, _ = read(scenario.New(t, ""), sheets.Answers{MaxHP: map[string]int{in.LackMaxHP[0]: 7}}, folder); !strings.HasSuffix(describe(in), "Bo pc 2 7/7 0 0") {
		t.Errorf("with a typed maximum: %q", describe(in))
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		`{"theme":"dark"}`:                     "is JSON of no kind that is known; Bedrest reads Foundry",
		`{"name":"Ada","system":{`:             "is not whole JSON",
		`<?xml version="1.0"?><html/>`:         "is XML of no kind that is known",
		`<root><npc/></root>`:                  "there is no character in",
		"Name,Class\nAda,Thief":                "no column for HP",
		"Name,HP\nAda,21-Sep":                  "turned it into a date",
		"Name,HP\nAda,12 (30)":                 "is not a whole number",
		"Name,HP" + strings.Repeat(",x", 1000): "too many columns: 1002",
		`{"name":"Ada","type":"character","_stats":{"systemId":"pf2e"}}`:                          "an actor of the system pf2e",
		`{"name":"Ada","type":"character","system":{"attributes":{"hp":{"value":4,"max":null}}}}`: "no maximum HP for them: Ada",
		"[{" + strings.Repeat(" ", 64<<20):                                                        "the limit of 64 MB",
	} {
		if _, err := read(scenario.New(t, ""), sheets.Answers{}, write(t, t.TempDir(), "in.txt", text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestAnUpdateRecordsWhatDiffersOnce(t *testing.T) {
	for _, test := range []struct{ before, file, want, events string }{
		{"A 21/21", "Name,HP\nA,9/21", "hp=9", "hp"},
		{"A 9/21", "Name,HP\nA,15/21", "hp=15", "cure"},
		{"A 1/21 bed=5", "Name,HP\nA,15/21", "hp=15 bed=5", "correct"},
		{"A 9/21", "Name,HP\nA,21", "hp=9", ""},
		{"A 9/21 class=Thief", "Name,Level,HP,Max HP\nA,2,14,26", "hp=14 max=26 classes=Thief_2", "level max-hp"},
		{"A 9/21 class=Fighter_5/Thief_4", "Name,Class,Level,HP\nA,fighter/thief,5,21", "classes=Fighter_5/Thief_4", ""},
		{"A 9/21 class=Thief level=3", "Name,Class,HP\nA,Thief/Cleric,21", "classes=Thief_3/Cleric_1", "class"},
		{"A 9/21", "Name,HP\nA,-3/21", "is=coma", "hp"},
		{"A 9/21\n1 A hp -10", "Name,HP\nA,5/21", "is=dead", ""},
		{"A 9/21", `{"name":"A","type":"character","system":{"attributes":{"hp":{"value":4,"max":null}}}}`, "hp=4 max=21", "hp"},
	} {
		c, path := scenario.New(t, test.before), write(t, t.TempDir(), "in.txt", test.file)
		for _, want := range []string{test.events, ""} {
			in, err := read(c, sheets.Answers{Clash: sheets.UpdateClash}, path)
			scenario.Must(t, err)
			var events []string
			for _, e := range in.Change.Add {
				events = append(events, e.Event.String())
			}
			if got := strings.Join(events, " "); got != want {
				t.Errorf("%q, then %q: got %q, want %q", test.before, test.file, got, want)
			}
			c = scenario.With(t, c, in.Change)
		}
		scenario.Check(t, c, "? 1 A "+test.want)
	}
}

func TestClutterAroundARosterIsPassedOver(t *testing.T) {
	for _, text := range []string{
		"Name,HP,Secret\nAda,4/9,FALSE\n,,FALSE\n,#DIV/0!,FALSE",
		"Name,Max HP,HP,Level\nAda,9,4,1\n,,0,1\n,,0,1",
		"Name,HP,,\nAda,4/9,,\n,,,Buy rope",
		"Name,HP\nAda,4/9,,Buy rope\nTotal,9\n,,Buy oil",
		"Name,Type,Health,Max Health\nAda,Humanoid,4,9 (2d8)",
		"```\n| Name | HP |\n|---|---|\n| Ada | 4/9 |\n```",
		"Name,HP,Health\nAda,4/9,Poorly",
		"Our party:\n\nName | HP\n--- | ---\n*Ada* | `4/9`\n\nMore, later.",
	} {
		in, err := read(scenario.New(t, ""), sheets.Answers{}, write(t, t.TempDir(), "in.txt", text))
		if got := describe(in); err != nil || got != "Ada pc 1 4/9 0 0" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for name, file := range tools {
		f.Add(name, []byte(file.text))
	}
	c := scenario.New(f, "Ada 3/9")
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		tables, err := rosters.Parse(t.Context(), name, data)
		if err != nil {
			return
		}
		if in, err := sheets.Read(c, tables[0], sheets.Detect(tables[0]), sheets.Answers{Clash: sheets.UpdateClash}); err == nil {
			scenario.Must(t, new(c.Complete(in.Change, dice.Random)).Validate())
		}
	})
}

func BenchmarkTools(b *testing.B) {
	folder, filler := b.TempDir(), strings.Repeat(`{"type":"spell","name":"Light","system":{"description":{"value":"`+strings.Repeat("<p>Words. </p>", 100)+`"}}},`, 240)
	var campaign strings.Builder
	for i := range 200 {
		write(b, folder, fmt.Sprintf("actors/%d.json", i), strings.NewReplacer("Ada", fmt.Sprint("A", i), `"items":[`, `"items":[`+filler).Replace(tools["ars.json"].text))
	}
	for campaign.Len() < 20<<20 {
		campaign.WriteString("<id-2>\n\t<name type=\"string\">Orc</name>\n\t<hp type=\"number\">5</hp>\n</id-2>\n")
	}
	write(b, folder, "db.xml", strings.Replace(tools["db.xml"].text, "<npc>", "<npc>"+campaign.String(), 1))
	for _, name := range []string{"actors", "db.xml"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := read(scenario.New(b, ""), sheets.Answers{}, filepath.Join(folder, name))
				scenario.Must(b, err)
			}
		})
	}
}

func TestOneRowSettlesTheOrderOfDayAndMonth(t *testing.T) {
	gregorian, err := calendars.Builtin("gregorian")
	scenario.Must(t, err)
	c, err := gregorian.NewCampaign("Test", gregorian.Today, ruleset.DungeonHours())
	scenario.Must(t, err)
	for other, want := range map[string]string{"18/03/2027": "4 March 2027", "03/18/2027 20:15": "3 April 2027", "05/03/2027": "ambiguous", "18/03/2027,note,\n03/18/2027": "ambiguous"} {
		in, err := read(c, sheets.Answers{}, write(t, t.TempDir(), "in.csv", "date,event,character\n04/03/2027,note,\n"+other+",note,\nTotal,,"))
		got := fmt.Sprint(err)
		if err == nil {
			got = c.Calendar.Text(in.Change.Add[0].Day)
		}
		if !strings.Contains(got, want) {
			t.Errorf("beside %s: got %s, want %s", other, got, want)
		}
	}
}

func TestWhatAToolKeepsFromThePlayersComesInSecret(t *testing.T) {
	const actor = `{"name":"Ada","type":"%s","system":{"attributes":{"hp":{"value":4,"max":9}}}}`
	for _, file := range []struct {
		name, text string
		secret     bool
	}{
		{"Ada.md", "---\nhp: 9\ndm_only: true\n---", true},
		{"Ada.md", "---\nhp: 9\nVisibility: GM only\n---", true},
		{"Ada.md", "---\nhp: 9\npublic: false\n---", true},
		{"Ada.md", "---\nhp: 9\nsecret: false\n---", false},
		{"Ada.md", "---\nhp: 9\nsecret: She is the heir\n---", false},
		{"foe.json", fmt.Sprintf(actor, "npc"), true},
		{"hero.json", fmt.Sprintf(actor, "character"), false},
	} {
		in, err := read(scenario.New(t, ""), sheets.Answers{}, write(t, t.TempDir(), file.name, file.text))
		if err != nil || in.Change.Put[0].Secret != file.secret {
			t.Errorf("%s: %s, %v", file.text, in.Summary, err)
		}
	}
}

func TestANewNameThatIsNearlyAnOldOneIsPointedOut(t *testing.T) {
	path := write(t, t.TempDir(), "party.csv", "name,hp\nMaelle,9\nWat (henchman),9\nZed,9")
	in, err := read(scenario.New(t, "Maëlle 9/9\nWat 9/9"), sheets.Answers{Clash: sheets.UpdateClash}, path)
	if want := "“Maelle” beside “Maëlle” and “Wat (henchman)” beside “Wat”."; err != nil || len(in.Warnings) != 1 || !strings.Contains(in.Warnings[0], want) {
		t.Errorf("got %q, %v", in.Warnings, err)
	}
}
