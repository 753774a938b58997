package report_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf16"

	"bedrest/persistence/report"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

func write(t *testing.T, format report.Format, c *rules.Campaign, party rules.Party) (text string, warnings []string) {
	t.Helper()
	var out bytes.Buffer
	warnings, err := format.Write(&out, c, party, 2)
	scenario.Must(t, err)
	if format != report.PDF {
		return out.String(), warnings
	}
	if testing.Short() {
		t.Skip("needs pdftotext")
	}
	reader := exec.Command("pdftotext", "-layout", "-", "-")
	reader.Stdin = &out
	printed, err := reader.Output()
	scenario.Must(t, err)
	return string(printed), warnings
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
	got, _ := write(t, report.Markdown, scenario.New(t, "@everyone 5/9 class=*Star*\n<@1>[x](http://a.b) 9/9"), rules.Party{})
	want := "**Test: Day 2**\nParty fit on Day 5, in 3 days. @\u200beveryone is last.\n" +
		"- **@\u200beveryone** (\\*Star\\* 1): 6/9 HP. Resting. Full Day 5 (3 days).\n" +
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
	return scenario.New(t, script.String()+"2 Zoë-Дмитрий-0 hp -6\n李🐉 5/30")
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
	if !strings.Contains(text, "Zoë-Дмитрий-59") || !strings.Contains(text, "–6 / 30") || !strings.Contains(text, "Page 6") {
		t.Error(text)
	}
	if len(warnings) != 1 || !strings.HasSuffix(warnings[0], ": 李🐉") {
		t.Errorf("warnings: %q", warnings)
	}
}
