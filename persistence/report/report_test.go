package report_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"bedrest/persistence/report"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/players"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func write(t *testing.T, format report.Format, c *rules.Campaign, party rules.Party) (text string, warnings []string) {
	t.Helper()
	var out bytes.Buffer
	warnings, err := format.Write(&out, c, party.Name, 2)
	scenario.Must(t, err)
	if format != report.PDF {
		return out.String(), warnings
	}
	return textOf(t, &out), warnings
}

func textOf(t *testing.T, pdf *bytes.Buffer) string {
	t.Helper()
	if testing.Short() {
		t.Skip("needs pdftotext")
	}
	reader := exec.Command("pdftotext", "-layout", "-", "-")
	reader.Stdin = pdf
	printed, err := reader.Output()
	scenario.Must(t, err)
	return string(printed)
}

func TestPlayersLearnNothingOfTheDMs(t *testing.T) {
	const public = "Aldric 5/30 party=Grey\nOther 5/9 party=Blue\n3 Aldric activity 9\n"
	withSecrets := scenario.New(t, `Aldric 5/30 party=Grey notes=cursed
		Other 5/9 party=Blue
		Wolf 3/9 kind=monster party=Grey
		Traitor 1/40 joined=6 party=Grey
		Spy 3/9 secret=yes party=Cult
		3 Aldric activity 9 note=meets_the_spy
		1 Aldric damage 2 secret=yes note=poison
		1 Aldric note note=doomed
		20 Aldric damage 50 secret=yes
		1 - note note=ambush`)
	withSecrets = scenario.With(t, withSecrets, rules.Change{Settings: withSecrets.Settings.WithGame(rules.Game{Party: "Cult", Day: 5})})
	for _, format := range []report.Format{report.Markdown, report.PDF} {
		for _, party := range []rules.Party{{}, rules.PartyNamed("Grey")} {
			got, _ := write(t, format, withSecrets, party)
			if want, _ := write(t, format, scenario.New(t, public), party); got != want || strings.Contains(got, "Other") == party.Only {
				t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
			}
		}
	}
}

func TestNamesStayTextInChat(t *testing.T) {
	got, _ := write(t, report.Markdown, scenario.New(t, "@everyone 5/9 class=*Star*:skull:\n<@1>[x](http://a.b) 9/9"), rules.Party{})
	want := "**Test: Day 2**\n\n**The party**\nFit on Day 5, in 3 days. @\u200beveryone is last.\n" +
		"- **@\u200beveryone** (\\*Star\\*:\u200bskull: 1): 6/9 HP. Resting. Full Day 5 (3 days).\n" +
		"- **\\<@\u200b1\\>\\[x\\](http\\://a.b)** (Level 1): 9/9 HP. Fit.\n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func crowd(t *testing.T) *rules.Campaign {
	var script strings.Builder
	for i := range 60 {
		fmt.Fprintf(&script, "Zoë-Дмитрий-%d 5/30\n", i)
	}
	c := scenario.New(t, script.String()+"2 Zoë-Дмитрий-0 hp -6\n李🐉 5/30")
	return scenario.With(t, c, rules.Change{Today: new(calendar.Day(2))})
}

func TestChatFitsDiscordsMessages(t *testing.T) {
	public, err := report.ForPlayers(crowd(t))
	scenario.Must(t, err)
	messages := public.Handout(rules.Party{}, 1).Chat()
	for _, message := range messages {
		if length := len(utf16.Encode([]rune(message))); length > 2000 {
			t.Errorf("a message of %d characters", length)
		}
	}
	if lines := strings.Count(strings.Join(messages, "\n"), "\n- "); len(messages) < 2 || lines != 61 {
		t.Errorf("%d characters in %d messages", lines, len(messages))
	}
}

func TestThePDFPrintsAccentsAndOwnsUpToWhatItCannot(t *testing.T) {
	text, warnings := write(t, report.PDF, crowd(t), rules.Party{})
	if !strings.Contains(text, "Zoë-Дмитрий-59") || !strings.Contains(text, "–6 / 30") || !strings.Contains(text, "Page 5") {
		t.Error(text)
	}
	if len(warnings) != 1 || !strings.HasSuffix(warnings[0], ": 李🐉") {
		t.Errorf("warnings: %q", warnings)
	}
}

func TestEveryReportMarksHPThatRestsOnUnrolledDice(t *testing.T) {
	c := scenario.New(t, "A 5/30\n2 A cure 1d8 planned=yes")
	for format, want := range map[report.Format]string{
		report.Text: "est. 10/30", report.JSON: `"hp_estimated": true`, report.Markdown: "est. 10/30", report.PDF: "est. 10 / 30",
	} {
		t.Run(string(format), func(t *testing.T) {
			if got, _ := write(t, format, c, rules.Party{}); !strings.Contains(got, want) {
				t.Error(got)
			}
		})
	}
}

func TestTheDMIsToldOfASecretThatIsKept(t *testing.T) {
	c := scenario.New(t, "A 5/30 party=Grey\nB 9/9 party=Blue\n1 A party label=Cult secret=yes\n1 A cure 9 secret=yes\n1 A damage 12")
	if _, warnings := write(t, report.Markdown, c, rules.PartyNamed("Grey")); len(warnings) != 1 || !strings.HasSuffix(warnings[0], "counts a secret: cure for 9 today.") {
		t.Errorf("got %q", warnings)
	}
	if _, warnings := write(t, report.Markdown, c, rules.PartyNamed("Blue")); len(warnings) != 0 {
		t.Errorf("got %q", warnings)
	}
}

// withUnknowns adds what players cannot know: strangers, secrets, notes, and a future that is not their schedule.
func withUnknowns(t *rapid.T, known *rules.Campaign) *rules.Campaign {
	c := known
	for range rapid.IntRange(0, 2).Draw(t, "strangers") {
		who := scenario.Character(t, c)
		who.Party, who.Notes = "Cult", "a stranger"
		switch rapid.IntRange(0, 2).Draw(t, "unknown as") {
		case 0:
			who.Secret = true
		case 1:
			who.Kind = journal.Monster
		default:
			who.Joined = c.Today + 1
		}
		c = scenario.With(t, c, edit.AddCharacter(c, who))
	}
	coming := ruleset.Edition{From: max(c.Today, c.Rules[len(c.Rules)-1].From) + 1, Rules: scenario.RuleSet(t)}
	ch := rules.Change{Rules: append(slices.Clone(c.Rules), coming)}
	for range rapid.IntRange(0, 12).Draw(t, "unknown entries") {
		e := scenario.Entry(t, c)
		e.Note = "for the DM"
		scheduled := e.Event == journal.Activity || e.Event == journal.Rest || e.Event == journal.Care || e.Event.IsHealing() && (e.By == 0 || known.History(e.By) != nil)
		e.Secret = known.History(e.Who) != nil && (e.Day <= c.Today || scheduled)
		ch.Add = append(ch.Add, e)
	}
	return scenario.With(t, c, ch)
}

func TestCampaignsThatDifferOnlyInWhatPlayersCannotKnowGiveTheSameHandout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		known := scenario.Random(t)
		twin := withUnknowns(t, known)
		day := calendar.Day(rapid.IntRange(1, scenario.LastDay).Draw(t, "as of"))
		for _, format := range []report.Format{report.Markdown, report.PDF} {
			var got, want bytes.Buffer
			_, err := format.Write(&got, twin, "", day)
			scenario.Must(t, err)
			_, err = format.Write(&want, known, "", day)
			scenario.Must(t, err)
			if livesWereSaved(t, twin, known) {
				t.Skip("who is alive is something that players know")
			}
			if !bytes.Equal(got.Bytes(), want.Bytes()) {
				t.Fatalf("%s: got\n%.900s\nwant\n%.900s", format, &got, &want)
			}
		}
	})
}

func livesWereSaved(t *rapid.T, campaigns ...*rules.Campaign) bool {
	return slices.ContainsFunc(campaigns, func(c *rules.Campaign) bool {
		view, err := players.ViewOf(c)
		scenario.Must(t, err)
		return len(view.Kept)+len(view.Softened)+len(view.Outlived) > 0
	})
}

func TestTheHandoutLeadsWithWhoCanComeToTheNextGame(t *testing.T) {
	c := scenario.New(t, `A 5/30 party=Grey player=Sam place=Keep
		B 1/9 party=Grey bed=9
		C 9/9 party=Grey
		D 4/9 party=Blue
		1 C activity 20 type=training`)
	c = scenario.With(t, c, rules.Change{Settings: c.Settings.WithGame(rules.Game{Party: "Grey", Day: 5})})
	got, _ := write(t, report.Markdown, c, rules.Party{})
	rest := got
	for _, want := range []string{
		"**Grey plays: Day 5**", "**Can come**: A (9/30 HP)\n", "**B cannot come**: In bed; can play from Day 10.", "**C cannot come**: Away, training; can play from Day 21.",
		"**Grey**", "**A** (Level 1, Sam, at Keep)", "Back Day 21", "**Blue**", "**D**",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("no %q in its place in\n%s", want, got)
		}
	}
}

func TestTheDMsSheetHasWhatTheHandoutLeavesOut(t *testing.T) {
	c := scenario.New(t, "A 5/30 notes=doppelganger\n1 A afflict label=plague fatal=9 effects=disease secret=yes\n4 - note note=ambush")
	var sheet bytes.Buffer
	_, err := report.PDF.WriteForDM(&sheet, c, "", 2)
	scenario.Must(t, err)
	got := textOf(t, &sheet)
	for _, want := range []string{"A: Plague, secret. Kills on Day 10 unless cured.", "A: doppelganger", "Day 4: ambush"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestASecretGameIsAsSecretAsItsEntriesWouldBe(t *testing.T) {
	byGame := scenario.On(t, scenario.New(t, "A 10/30\n1 - game game=1 secret=yes\n1 A cure 15 game=1\n2 A damage 20"), 2)
	byEntry := scenario.On(t, scenario.New(t, "A 10/30\n1 A cure 15 secret=yes\n2 A damage 20"), 2)
	got, _ := write(t, report.Markdown, byGame, rules.Party{})
	if want, _ := write(t, report.Markdown, byEntry, rules.Party{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWhatAnOrderSpentInSecretDoesNotShow(t *testing.T) {
	handout := func(stranger string) string {
		c := scenario.New(t, "A 30/30 party=P\nB 10/10 class=Cleric party=P\n"+stranger+"1 - potions 9 label=potion_of_healing account=P\n1 B care 20 potions=9")
		text, _ := write(t, report.Markdown, scenario.Then(t, scenario.Advance(t, c, 1, 1), "2 A damage 25"), rules.Party{})
		return text
	}
	if got, want := handout("S 1/20 party=P secret=yes\n"), handout(""); got != want || !strings.Contains(got, "B tends the party") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestEveryPartysGameIsToldButNotToTheRetired(t *testing.T) {
	c := scenario.New(t, "A 9/9 party=P1\nB 9/9 party=P2\nC 9/9 party=P3\nD 9/9 party=P4\nOld 9/9 party=P1\n1 Old retire")
	for i := range calendar.Day(4) {
		c = scenario.With(t, c, rules.Change{Settings: c.Settings.WithGame(rules.Game{Party: fmt.Sprint("P", int(i+1)), Day: 5 + i})})
	}
	if got, _ := write(t, report.Markdown, c, rules.Party{}); strings.Count(got, "Can come") != 4 {
		t.Error(got)
	}
	public, err := report.ForPlayers(c)
	scenario.Must(t, err)
	if got, err := public.Standing(c.Named("Old").ID, 2); err != nil || strings.Contains(got, "come") {
		t.Error(got, err)
	}
}

func TestTheDMsSheetKeepsTheDeadlineOfSomeoneLongDead(t *testing.T) {
	var sheet bytes.Buffer
	_, err := report.PDF.WriteForDM(&sheet, scenario.New(t, "A 9/9\nB 9/9 class=Cleric level=18\n2 A damage 40"), "", 18)
	scenario.Must(t, err)
	if got := textOf(t, &sheet); !strings.Contains(got, "A: Can be raised by B until Day 20.") {
		t.Error(got)
	}
}

func TestTheDMIsToldOfADeathThatTheHandoutLeavesOut(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 5/30\n1 A damage 50 secret=yes"), 2)
	if _, warnings := write(t, report.Markdown, c, rules.Party{}); len(warnings) != 1 || !strings.HasPrefix(warnings[0], "A died of a secret") {
		t.Errorf("got %q", warnings)
	}
}
